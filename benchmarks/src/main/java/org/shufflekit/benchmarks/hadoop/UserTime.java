package org.shufflekit.benchmarks.hadoop;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Partitioner;

/** The key of a secondary sort, with its comparators and partitioner. */
public final class UserTime implements WritableComparable<UserTime> {
  public final Text user = new Text();
  public long time;

  /** Groups a job by user and orders each group by time, comparing bytes. */
  static void wire(Job job) {
    job.setMapOutputKeyClass(UserTime.class);
    job.setPartitionerClass(ByUser.class);
    job.setSortComparatorClass(RawOrder.class);
    job.setGroupingComparatorClass(RawGrouping.class);
  }

  @Override
  public void write(DataOutput out) throws IOException {
    user.write(out);
    out.writeLong(time);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    user.readFields(in);
    time = in.readLong();
  }

  @Override
  public int compareTo(UserTime other) {
    int byUser = user.compareTo(other.user);
    return byUser != 0 ? byUser : Long.compare(time, other.time);
  }

  /** Hashes the user. */
  public static final class ByUser extends Partitioner<UserTime, Object> {
    @Override
    public int getPartition(UserTime key, Object value, int partitions) {
      return (key.user.hashCode() & Integer.MAX_VALUE) % partitions;
    }
  }

  static final class ObjectGrouping extends WritableComparator {
    ObjectGrouping() {
      super(UserTime.class, true);
    }

    @Override
    @SuppressWarnings("rawtypes") // Hadoop's signature.
    public int compare(WritableComparable a, WritableComparable b) {
      return ((UserTime) a).user.compareTo(((UserTime) b).user);
    }
  }

  /** Compares the users of two serialized keys. */
  public static class RawGrouping extends WritableComparator {
    @Override
    public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
      int aSkip = WritableUtils.decodeVIntSize(a[aStart]);
      int bSkip = WritableUtils.decodeVIntSize(b[bStart]);
      return compareBytes(
          a, aStart + aSkip, aLength - aSkip - 8, b, bStart + bSkip, bLength - bSkip - 8);
    }
  }

  /** Compares two serialized keys. */
  public static final class RawOrder extends RawGrouping {
    @Override
    public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
      int byUser = super.compare(a, aStart, aLength, b, bStart, bLength);
      return byUser != 0
          ? byUser
          : Long.compare(readLong(a, aStart + aLength - 8), readLong(b, bStart + bLength - 8));
    }
  }
}
