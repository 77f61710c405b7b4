package org.shufflekit.benchmarks.hadoop;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Partitioner;
import org.jspecify.annotations.Nullable;

/** A key of two numbers, with its raw comparator and range partitioner. */
public final class NumberPair implements WritableComparable<NumberPair> {
  public long first;
  public long second;

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeLong(first);
    out.writeLong(second);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    first = in.readLong();
    second = in.readLong();
  }

  @Override
  public int compareTo(NumberPair other) {
    return first != other.first
        ? Long.compare(first, other.first)
        : Long.compare(second, other.second);
  }

  public static final class RawOrder extends WritableComparator {
    private static final VarHandle LONG =
        MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

    @Override
    public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
      int byFirst = Long.compare((long) LONG.get(a, aStart), (long) LONG.get(b, bStart));
      return byFirst != 0
          ? byFirst
          : Long.compare((long) LONG.get(a, aStart + 8), (long) LONG.get(b, bStart + 8));
    }

    @Override
    public int compare(Object a, Object b) {
      return ((NumberPair) a).compareTo((NumberPair) b);
    }
  }

  public static final class ByRange extends Partitioner<NumberPair, Text> implements Configurable {
    private @Nullable Configuration conf;
    private long[] cuts = {};

    public static void configure(Job job, long[] cuts) {
      job.setPartitionerClass(ByRange.class);
      for (int i = 0; i < cuts.length; i++) {
        job.getConfiguration().setLong("cut." + i, cuts[i]);
      }
    }

    @Override
    public void setConf(Configuration conf) {
      this.conf = conf;
      cuts = new long[conf.getInt(MRJobConfig.NUM_REDUCES, 1) - 1];
      Arrays.setAll(cuts, i -> conf.getLong("cut." + i, 0));
    }

    @Override
    public @Nullable Configuration getConf() {
      return conf;
    }

    @Override
    public int getPartition(NumberPair key, Text value, int partitions) {
      int part = 0;
      while (part < cuts.length && key.first >= cuts[part]) {
        part++;
      }
      return part;
    }
  }
}
