package org.shufflekit.testkit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;

/**
 * Checks the hand-written classes of a plain Hadoop job against sample map output, without running
 * the job. Hadoop checks none of this, and gives wrong results when it does not hold:
 *
 * <ul>
 *   <li>keys and values read back as they were written, also into an object that is being reused;
 *   <li>the sort comparator is a total order, and on bytes agrees with {@code compareTo};
 *   <li>the keys of a group sort next to each other;
 *   <li>the partitioner stays in range and sends a group to one reducer;
 *   <li>the combiner keeps its key and classes, and the reducer's result does not depend on how
 *       often it ran.
 * </ul>
 *
 * <pre>{@code
 * JobContracts.of(job)
 *     .add(new Text("1901 -5"), new IntWritable(1))
 *     .add(new Text("1901 7"), new IntWritable(2))
 *     .add(new Text("1902 7"), new IntWritable(4))
 *     .check();
 * }</pre>
 *
 * <p>The checks are as good as the samples: give a few in each group, and values at the edges.
 */
public final class JobContracts {
  private final JobContext job;
  private final Serde keys;
  private final Serde values;
  private final List<Pair> samples = new ArrayList<>();

  private JobContracts(JobContext job) {
    this.job = job;
    keys = new Serde("key", job.getMapOutputKeyClass(), job.getConfiguration());
    values = new Serde("value", job.getMapOutputValueClass(), job.getConfiguration());
  }

  /** Returns checks for a job whose classes are already set. */
  public static JobContracts of(Job job) {
    return new JobContracts(job);
  }

  /**
   * Adds a record such as the mapper writes. The objects are kept, so do not change them.
   *
   * @throws IllegalArgumentException if they are not of the job's map output classes
   */
  public JobContracts add(Object key, Object value) throws IOException {
    samples.add(new Pair(keys.sample(key), values.sample(value)));
    return this;
  }

  /**
   * Runs every check that applies to the job.
   *
   * @throws AssertionError with a small counter-example, for the first that fails
   */
  public void check() throws IOException, InterruptedException, ClassNotFoundException {
    if (samples.size() < 2) {
      throw new IllegalArgumentException(
          "Cannot check contracts with " + samples.size() + " samples: add at least 2");
    }
    List<Sample> sampleKeys = Sample.shortestFirst(samples.stream().map(Pair::key));
    SerializationCheck.check(keys, sampleKeys);
    SerializationCheck.check(values, Sample.shortestFirst(samples.stream().map(Pair::value)));
    KeyOrder sort = new KeyOrder(job.getSortComparator());
    KeyOrder grouping = new KeyOrder(job.getGroupingComparator());
    OrderCheck.checkSort(sort, sampleKeys);
    OrderCheck.checkGrouping(sort, grouping, sampleKeys);
    List<List<Pair>> groups = grouping.groups(sort.sorted(samples));
    new PartitionerCheck(job, keys, values).check(groups);
    if (job.getCombinerClass() != null) {
      new CombinerCheck(job, keys, values).check(groups);
    }
  }
}
