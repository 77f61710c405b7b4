package org.shufflekit.benchmarks.micro;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.util.ReflectionUtils;
import org.openjdk.jmh.annotations.Benchmark;
import org.shufflekit.benchmarks.hadoop.UserTime;
import org.shufflekit.comparators.KeyGroupingComparator;
import org.shufflekit.comparators.KeySortComparator;

/** Comparing two serialized keys. */
public class ComparatorBenchmark extends Visits {
  private final KeyBuffer ours = new KeyBuffer(composite);
  private final KeyBuffer theirs = new KeyBuffer(handWritten);
  private final RawComparator<?> sort =
      ReflectionUtils.newInstance(KeySortComparator.class, new Configuration(false));
  private final RawComparator<?> grouping =
      ReflectionUtils.newInstance(KeyGroupingComparator.class, new Configuration(false));
  private final RawComparator<?> handSort = new UserTime.RawOrder();
  private final RawComparator<?> handGrouping = new UserTime.RawGrouping();

  @Benchmark
  public int sort() {
    return ours.compareNeighbours(sort);
  }

  @Benchmark
  public int sortByHand() {
    return theirs.compareNeighbours(handSort);
  }

  @Benchmark
  public int group() {
    return ours.compareNeighbours(grouping);
  }

  @Benchmark
  public int groupByHand() {
    return theirs.compareNeighbours(handGrouping);
  }
}
