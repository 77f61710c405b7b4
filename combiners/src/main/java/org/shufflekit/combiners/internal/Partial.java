package org.shufflekit.combiners.internal;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.shufflekit.keys.internal.ByteSink;

/** A partial as a map output value. */
public final class Partial implements Writable {
  private final ByteSink bytes = new ByteSink();

  void set(byte[] partial, int offset, int length) {
    bytes.clear();
    bytes.write(partial, offset, length);
  }

  void set(PartialMerger<?> merger) throws IOException {
    bytes.clear();
    merger.writePartial(bytes);
  }

  /** Makes the merger hold exactly these partials. */
  static void mergeAll(Iterable<Partial> partials, PartialMerger<?> merger) throws IOException {
    merger.reset();
    for (Partial partial : partials) {
      merger.merge(partial.bytes.bytes(), 0, partial.bytes.length());
    }
  }

  @Override
  public void write(DataOutput out) throws IOException {
    WritableUtils.writeVInt(out, bytes.length());
    out.write(bytes.bytes(), 0, bytes.length());
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    int length = WritableUtils.readVIntInRange(in, 0, Integer.MAX_VALUE);
    bytes.clear();
    in.readFully(bytes.reserve(length), 0, length);
    bytes.setLength(length);
  }
}
