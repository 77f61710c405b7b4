package org.shufflekit.benchmarks.micro;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Partitioner;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.shufflekit.benchmarks.hadoop.UserTime;
import org.shufflekit.benchmarks.library.KeyForms;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.KeyCodec;
import org.shufflekit.partitioners.CutPoints;
import org.shufflekit.partitioners.NaturalKeyPartitioner;
import org.shufflekit.partitioners.RangePartitioner;

/** Choosing one of 200 reducers. */
public class PartitionerBenchmark extends Visits {
  private static final int PARTITIONS = 200;

  private final NaturalKeyPartitioner<CompositeKey, Object> hash = new NaturalKeyPartitioner<>();
  private final RangePartitioner<CompositeKey, Object> range = new RangePartitioner<>();
  private final UserTime.ByUser byHand = new UserTime.ByUser();

  @Setup
  public void configure() throws IOException {
    Job job = Job.getInstance();
    job.setMapOutputKeyClass(CompositeKey.class);
    job.setNumReduceTasks(PARTITIONS);
    hash.setConf(job.getConfiguration());
    List<CompositeKey> cuts = Arrays.stream(composite).limit(PARTITIONS - 1).sorted().toList();
    RangePartitioner.configure(job, CutPoints.ofKeys(KeyCodec.of(KeyForms.SCHEMA), cuts));
    range.setConf(job.getConfiguration());
  }

  @Benchmark
  public int hash() {
    return partitionAll(hash, composite, NullWritable.get(), PARTITIONS);
  }

  @Benchmark
  public int hashByHand() {
    return partitionAll(byHand, handWritten, NullWritable.get(), PARTITIONS);
  }

  @Benchmark
  public int range() {
    return partitionAll(range, composite, NullWritable.get(), PARTITIONS);
  }

  static <K, V> int partitionAll(Partitioner<K, V> partitioner, K[] keys, V value, int partitions) {
    int sum = 0;
    for (K key : keys) {
      sum += partitioner.getPartition(key, value, partitions);
    }
    return sum;
  }
}
