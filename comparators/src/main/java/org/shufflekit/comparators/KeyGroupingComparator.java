package org.shufflekit.comparators;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.shufflekit.keys.internal.JobKeys;
import org.shufflekit.keys.internal.KeyHashPartitioner;
import org.shufflekit.keys.internal.KeyOrder;

/**
 * Groups keys by their leading fields, without deserializing or allocating. With several reducers
 * the partitioner must keep each group together, as {@code NaturalKeyPartitioner} does.
 */
public final class KeyGroupingComparator extends KeyOrder {
  /** The setting for the number of leading fields that make a group. The default is 1. */
  public static final String FIELDS = "shufflekit.group.fields";

  /** Hadoop calls this; pass the class to {@code Job.setGroupingComparatorClass}. */
  public KeyGroupingComparator() {}

  /**
   * Makes a job call its reducer once for each value of the first {@code fields} key fields. Unless
   * the job has a partitioner, it is partitioned by those fields too.
   */
  public static void configure(Job job, int fields) {
    JobKeys.setFieldCount(job.getConfiguration(), FIELDS, fields);
    job.setGroupingComparatorClass(KeyGroupingComparator.class);
    KeyHashPartitioner.useUnlessSet(job);
  }

  @Override
  protected int fields(Configuration conf) {
    return JobKeys.fieldCount(conf, FIELDS, 1);
  }
}
