package org.shufflekit.keys.internal;

import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.ReflectionUtils;
import org.shufflekit.keys.EncodedKey;

/** Orders keys of any form by their bytes. The public comparators are built on it. */
public class KeyOrder implements RawComparator<Object>, Configurable {
  private Configuration conf = new Configuration(false);
  private JobKeys leftKeys = new JobKeys(conf);
  private JobKeys rightKeys = new JobKeys(conf);
  private int fields = SerializedKey.ALL_FIELDS;

  /** How many leading fields to compare. */
  protected int fields(Configuration conf) {
    return SerializedKey.ALL_FIELDS;
  }

  /** How many leading fields a job groups by, if it groups with one of our comparators. */
  public static int groupFields(Configuration conf) {
    Class<?> grouping =
        NamedClasses.get(
            conf, MRJobConfig.GROUP_COMPARATOR_CLASS, KeyOrder.class, RawComparator.class);
    return KeyOrder.class.isAssignableFrom(grouping)
        ? ReflectionUtils.newInstance(grouping.asSubclass(KeyOrder.class), conf).fields(conf)
        : SerializedKey.ALL_FIELDS;
  }

  @Override
  public final void setConf(Configuration conf) {
    this.conf = conf;
    leftKeys = new JobKeys(conf);
    rightKeys = new JobKeys(conf);
    fields = fields(conf);
  }

  @Override
  public final Configuration getConf() {
    return conf;
  }

  @Override
  public final int compare(
      byte[] left, int leftAt, int leftSize, byte[] right, int rightAt, int rightSize) {
    return fields == SerializedKey.ALL_FIELDS
        ? SerializedOrder.compare(left, leftAt, leftSize, right, rightAt, rightSize)
        : SerializedOrder.compareFields(left, leftAt, leftSize, right, rightAt, rightSize, fields);
  }

  @Override
  public final int compare(Object left, Object right) {
    EncodedKey a = leftKeys.encode(left);
    EncodedKey b = rightKeys.encode(right);
    return KeyBytes.compare(
        a.bytes(),
        0,
        JobKeys.prefixLength(a, fields),
        b.bytes(),
        0,
        JobKeys.prefixLength(b, fields));
  }
}
