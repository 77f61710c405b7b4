package org.shufflekit.shuffle.internal;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.Partitioner;

/**
 * What Hadoop's shuffle carries, as both key and value: a slice of bytes. It is serialized as a
 * {@code Text} is, so Hadoop's raw comparator for those sorts it.
 */
final class WireBytes implements Writable {
  /** The partition was chosen from the user's key, and rides along until Hadoop asks for it. */
  static final class Router extends Partitioner<WireBytes, WireBytes> {
    @Override
    public int getPartition(WireBytes key, WireBytes value, int partitions) {
      return key.partition;
    }
  }

  byte[] bytes = new byte[0];
  int offset;
  int length;
  int partition;

  void wrap(byte[] bytes, int offset, int length) {
    this.bytes = bytes;
    this.offset = offset;
    this.length = length;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    WritableUtils.writeVInt(out, length);
    out.write(bytes, offset, length);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    offset = 0;
    length = WritableUtils.readVInt(in);
    if (length > bytes.length) {
      bytes = new byte[length + length / 8];
    }
    in.readFully(bytes, 0, length);
  }
}
