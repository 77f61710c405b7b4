package org.shufflekit.partitioners;

import java.util.List;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Partitioner;
import org.shufflekit.keys.EncodedKey;
import org.shufflekit.keys.internal.JobKeys;
import org.shufflekit.keys.internal.KeyOrder;
import org.shufflekit.keys.internal.SerializedKey;

/**
 * Gives each reducer a range of keys, so that the output's parts are in order one after another.
 *
 * @param <K> the class of the keys
 * @param <V> the class of the values, which play no part
 */
public final class RangePartitioner<K, V> extends Partitioner<K, V> implements Configurable {
  private Configuration conf = new Configuration(false);
  private JobKeys keys = new JobKeys(conf);
  private CutPoints cuts = CutPoints.of(List.of());
  private int groupFields = SerializedKey.ALL_FIELDS;

  /** Hadoop calls this; use {@link #configure}. */
  public RangePartitioner() {}

  /**
   * Makes a job partition by the cut points, with one reducer for each range. Under {@code
   * KeyGroupingComparator} a group stays whole, even if a cut falls inside it.
   */
  public static void configure(Job job, CutPoints cuts) {
    cuts.store(job.getConfiguration());
    job.setPartitionerClass(RangePartitioner.class);
    job.setNumReduceTasks(cuts.partitions());
  }

  @Override
  public void setConf(Configuration conf) {
    this.conf = conf;
    keys = new JobKeys(conf);
    cuts = CutPoints.load(conf);
    groupFields = KeyOrder.groupFields(conf);
  }

  @Override
  public Configuration getConf() {
    return conf;
  }

  @Override
  public int getPartition(K key, V value, int partitions) {
    if (partitions < cuts.partitions()) {
      throw new IllegalArgumentException(
          "Cannot give " + cuts.partitions() + " key ranges to " + partitions + " reducers");
    }
    EncodedKey encoded = keys.encode(key);
    return cuts.partition(encoded.bytes(), 0, JobKeys.prefixLength(encoded, groupFields));
  }
}
