package org.shufflekit.keys.avro;

import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.shufflekit.keys.internal.KeySerialization;

/** Stores {@code AvroKey}s in our encoding, except where Avro's own has been set up since. */
final class AvroKeySerialization<K> extends KeySerialization<K> {
  /** Set by {@code AvroSequenceFile}, on a copy of the configuration, and by {@code AvroJob}. */
  private static final String AVROS_OWN_SCHEMA = "avro.serialization.key.writer.schema";

  private static final String AVROS_OWN_COMPARATOR = "org.apache.avro.hadoop.io.AvroKeyComparator";

  static void register(Configuration conf) {
    conf.unset(AVROS_OWN_SCHEMA);
    // An earlier AvroJob.setMapOutputKeySchema left this, and it cannot read our encoding.
    if (AVROS_OWN_COMPARATOR.equals(conf.get(MRJobConfig.GROUP_COMPARATOR_CLASS))) {
      conf.unset(MRJobConfig.GROUP_COMPARATOR_CLASS);
    }
    register(conf, AvroKeySerialization.class, AvroKey.class);
  }

  @Override
  public boolean accept(Class<?> type) {
    return super.accept(type) && getConf().getRaw(AVROS_OWN_SCHEMA) == null;
  }
}
