package org.shufflekit.keys.internal;

import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Partitioner;
import org.shufflekit.keys.EncodedKey;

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

  /** How many leading fields to hash. */
  protected int fields(Configuration conf) {
    return SerializedKey.ALL_FIELDS;
  }

  @Override
  public final void setConf(Configuration conf) {
    this.conf = conf;
    keys = new JobKeys(conf);
    fields = fields(conf);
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
