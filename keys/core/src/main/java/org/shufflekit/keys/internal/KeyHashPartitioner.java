package org.shufflekit.keys.internal;

import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Partitioner;
import org.shufflekit.keys.EncodedKey;
import org.shufflekit.keys.KeyException;

/**
 * Partitions keys of any form by the hash of their bytes. The public partitioner is built on it.
 */
public class KeyHashPartitioner<K, V> extends Partitioner<K, V> implements Configurable {
  private Configuration conf = new Configuration(false);
  private JobKeys keys = new JobKeys(conf);
  private int fields = SerializedKey.ALL_FIELDS;

  /** Scales the high half of the hash, which leaves the low half independent for hash tables. */
  protected static int partitionOf(byte[] bytes, int offset, int length, int partitions) {
    return (int) (((KeyBytes.hash(bytes, offset, length) >>> 32) * partitions) >>> 32);
  }

  /** Replaces Hadoop's default, whose hashCode() splits groups and may differ between JVMs. */
  public static void useUnlessSet(Job job) {
    if (job.getConfiguration().get(MRJobConfig.PARTITIONER_CLASS_ATTR) == null) {
      job.setPartitionerClass(KeyHashPartitioner.class);
    }
  }

  /** How many leading fields to hash: here, those that make a group. */
  protected int fields(Configuration conf) {
    return KeyOrder.groupFields(conf);
  }

  @Override
  public final void setConf(Configuration conf) {
    this.conf = conf;
    keys = new JobKeys(conf);
    fields = fields(conf);
    int group = KeyOrder.groupFields(conf);
    if (group != SerializedKey.ALL_FIELDS && fields > group) {
      throw new KeyException(
          "Cannot partition by %d key fields and group by %d: groups would be split"
              .formatted(fields, group));
    }
  }

  @Override
  public final Configuration getConf() {
    return conf;
  }

  @Override
  public final int getPartition(K key, V value, int partitions) {
    EncodedKey encoded = keys.encode(key);
    return partitionOf(encoded.bytes(), 0, JobKeys.prefixLength(encoded, fields), partitions);
  }
}
