package org.shufflekit.partitioners;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.shufflekit.keys.internal.JobKeys;
import org.shufflekit.keys.internal.KeyHashPartitioner;

/**
 * Partitions keys by a hash of their leading fields. The hash is of the encoded bytes, so it is the
 * same in every JVM, every version and every key form.
 *
 * @param <K> the class of the keys
 * @param <V> the class of the values, which play no part
 */
public final class NaturalKeyPartitioner<K, V> extends KeyHashPartitioner<K, V> {
  /** The setting for the number of leading fields to hash. The default is 1. */
  public static final String FIELDS = "shufflekit.partition.fields";

  /** Hadoop calls this; pass the class to {@code Job.setPartitionerClass}. */
  public NaturalKeyPartitioner() {}

  /** Makes a job send keys to the same reducer when their first {@code fields} fields are equal. */
  public static void configure(Job job, int fields) {
    JobKeys.setFieldCount(job.getConfiguration(), FIELDS, fields);
    job.setPartitionerClass(NaturalKeyPartitioner.class);
  }

  /** The partition, from 0, of the encoded leading fields of a key. */
  public static int partition(byte[] bytes, int offset, int length, int partitions) {
    return partitionOf(bytes, offset, length, partitions);
  }

  @Override
  protected int fields(Configuration conf) {
    return JobKeys.fieldCount(conf, FIELDS, 1);
  }
}
