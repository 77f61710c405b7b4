package org.shufflekit.benchmarks.micro;

import static org.shufflekit.benchmarks.library.StockKeys.PAIR;

import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.shufflekit.benchmarks.hadoop.NumberPair;
import org.shufflekit.comparators.KeySortComparator;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.KeyCodec;
import org.shufflekit.partitioners.CutPoints;
import org.shufflekit.partitioners.RangePartitioner;

/** Sorting and cutting keys of two longs, where a hand-written class has the least to do. */
public class PairBenchmark extends Visits {
  private static final long CUT = 500_000;

  private final Text value = new Text();
  private final CompositeKey[] ours = new CompositeKey[COUNT];
  private final NumberPair[] theirs = new NumberPair[COUNT];
  private final RangePartitioner<CompositeKey, Text> range = new RangePartitioner<>();
  private final NumberPair.ByRange handRange = new NumberPair.ByRange();
  private final RawComparator<?> sort = new KeySortComparator();
  private final RawComparator<?> handSort = new NumberPair.RawOrder();
  private KeyBuffer ourBytes = new KeyBuffer();
  private KeyBuffer theirBytes = new KeyBuffer();

  @Setup
  public void prepare() throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < COUNT; i++) {
      theirs[i] = new NumberPair();
      theirs[i].first = random.nextLong(2 * CUT);
      theirs[i].second = random.nextLong() >> 24;
      ours[i] = new CompositeKey(PAIR).add(theirs[i].first).add(theirs[i].second);
    }
    ourBytes = new KeyBuffer(ours);
    theirBytes = new KeyBuffer(theirs);

    Job job = Job.getInstance();
    CompositeKey cut = new CompositeKey(PAIR).add(CUT).add(Long.MIN_VALUE);
    RangePartitioner.configure(job, CutPoints.ofKeys(KeyCodec.of(PAIR), List.of(cut)));
    range.setConf(job.getConfiguration());
    NumberPair.ByRange.configure(job, new long[] {CUT});
    handRange.setConf(job.getConfiguration());
  }

  @Benchmark
  public int sort() {
    return ourBytes.compareNeighbours(sort);
  }

  @Benchmark
  public int sortByHand() {
    return theirBytes.compareNeighbours(handSort);
  }

  @Benchmark
  public int range() {
    return PartitionerBenchmark.partitionAll(range, ours, value, 2);
  }

  @Benchmark
  public int rangeByHand() {
    return PartitionerBenchmark.partitionAll(handRange, theirs, value, 2);
  }
}
