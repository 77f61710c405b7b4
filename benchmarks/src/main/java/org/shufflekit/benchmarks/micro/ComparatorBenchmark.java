package org.shufflekit.benchmarks.micro;

import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.util.ReflectionUtils;
import org.openjdk.jmh.annotations.Benchmark;
import org.shufflekit.benchmarks.hadoop.UserTime;
import org.shufflekit.comparators.KeyGroupingComparator;
import org.shufflekit.comparators.KeySortComparator;

/** Comparing two serialized keys. */
public class ComparatorBenchmark extends Visits {
  private final byte[][] ours = serialize(composite);
  private final byte[][] theirs = serialize(handWritten);
  private final RawComparator<?> sort =
      ReflectionUtils.newInstance(KeySortComparator.class, new Configuration(false));
  private final RawComparator<?> grouping =
      ReflectionUtils.newInstance(KeyGroupingComparator.class, new Configuration(false));
  private final RawComparator<?> handSort = new UserTime.RawOrder();
  private final RawComparator<?> handGrouping = new UserTime.RawGrouping();

  @Benchmark
  public int sort() {
    return compareNeighbours(sort, ours);
  }

  @Benchmark
  public int sortByHand() {
    return compareNeighbours(handSort, theirs);
  }

  @Benchmark
  public int group() {
    return compareNeighbours(grouping, ours);
  }

  @Benchmark
  public int groupByHand() {
    return compareNeighbours(handGrouping, theirs);
  }

  static int compareNeighbours(RawComparator<?> comparator, byte[][] keys) {
    int sum = 0;
    byte[] previous = keys[COUNT - 1];
    for (byte[] key : keys) {
      sum += comparator.compare(previous, 0, previous.length, key, 0, key.length);
      previous = key;
    }
    return sum;
  }

  static byte[][] serialize(Writable[] keys) {
    return Arrays.stream(keys).map(WritableUtils::toByteArray).toArray(byte[][]::new);
  }
}
