package org.shufflekit.testkit;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Partitioner;

/** A hand-written key, with a correct grouping comparator and partitioner. */
final class YearTemp implements WritableComparable<YearTemp> {
  int year;
  int temp;

  YearTemp() {}

  YearTemp(int year, int temp) {
    this.year = year;
    this.temp = temp;
  }

  static final class ByYear extends WritableComparator {
    @Override
    public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
      return Integer.compare(readInt(a, aStart), readInt(b, bStart));
    }
  }

  static final class YearPartitioner extends Partitioner<YearTemp, IntWritable> {
    @Override
    public int getPartition(YearTemp key, IntWritable value, int reducers) {
      return Math.floorMod(key.year, reducers);
    }
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeInt(year);
    out.writeInt(temp);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    year = in.readInt();
    temp = in.readInt();
  }

  @Override
  public int compareTo(YearTemp other) {
    return year != other.year
        ? Integer.compare(year, other.year)
        : Integer.compare(temp, other.temp);
  }

  @Override
  public String toString() {
    return year + " " + temp;
  }
}
