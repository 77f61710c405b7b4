package org.shufflekit.combiners;

import org.apache.hadoop.mapreduce.Job;
import org.shufflekit.combiners.internal.AggregatingWiring;

/** Adds an aggregation to a plain Hadoop job, with any key class, on Hadoop's own shuffle. */
public final class AggregatingJob {
  private AggregatingJob() {}

  /**
   * Makes the job aggregate what its mapper writes: in a table in the mapper, in a combiner, and in
   * the reducer. Call this after setting the mapper and any reducer. That reducer gets one value
   * for each key, the result; without one, each key is written with its result.
   *
   * @throws IllegalArgumentException if the job has a combiner, or a map output value class that
   *     the aggregation does not accept
   */
  public static void configure(Job job, Aggregation<?, ?> aggregation) {
    AggregatingWiring.install(job, aggregation);
  }
}
