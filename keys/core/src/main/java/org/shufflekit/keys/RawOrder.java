package org.shufflekit.keys;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.WritableComparator;
import org.shufflekit.keys.internal.SerializedOrder;

/** The default comparator of {@link CompositeKey}. Tasks share one instance, so it has no state. */
final class RawOrder extends WritableComparator {
  RawOrder() {
    super(CompositeKey.class, new Configuration(false), false);
  }

  @Override
  public void setConf(Configuration conf) {}

  @Override
  public int compare(byte[] a, int aAt, int aSize, byte[] b, int bAt, int bSize) {
    return SerializedOrder.compare(a, aAt, aSize, b, bAt, bSize);
  }
}
