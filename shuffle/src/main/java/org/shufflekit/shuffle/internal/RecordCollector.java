package org.shufflekit.shuffle.internal;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.shufflekit.keys.EncodedKey;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.KeyBytes;

/** Passes each record on. Under a join, its key ends with a byte that tells its side. */
final class RecordCollector<K, V> extends Collector<K, V> {
  private static final int NO_SIDE = -1;

  private final ValueBytes<V> values;
  private final ByteSink sidedKey = new ByteSink();
  private final int side;
  private final int keyFields;
  private final boolean nullsMatchNothing;
  private final boolean keepsUnmatched;

  RecordCollector(
      Plan plan, Partitioning partitioning, Destination next, int source, Configuration conf) {
    super(plan, partitioning, next);
    values = ValueBytes.of(plan, plan.sources.get(source), conf);
    side = !plan.operation.hasSides() ? NO_SIDE : source == 0 ? Sides.LEFT : Sides.RIGHT;
    keyFields = plan.keyFields();
    nullsMatchNothing = plan.operation == Operation.JOIN;
    keepsUnmatched = Sides.keepsUnmatched(plan.joinType, side);
  }

  @Override
  void collect(K key, V value) throws IOException, InterruptedException {
    EncodedKey encoded = encode(key);
    ByteSink body = values.encode(encoded, value);
    int partition = partitioning.of(encoded, key, value);
    if (side == NO_SIDE) {
      next.add(
          partition, encoded.bytes(), 0, encoded.orderedLength(), body.bytes(), 0, body.length());
    } else {
      addSided(partition, encoded, body);
    }
  }

  private void addSided(int partition, EncodedKey key, ByteSink body)
      throws IOException, InterruptedException {
    if (nullsMatchNothing && KeyBytes.hasNull(key.bytes(), 0, key.orderedLength(), keyFields)) {
      if (!keepsUnmatched) {
        return;
      }
      partition = partitioning.spread(partition, records);
    }
    sidedKey.clear();
    sidedKey.write(key.bytes(), 0, key.orderedLength());
    sidedKey.write(side);
    next.add(partition, sidedKey.bytes(), 0, sidedKey.length(), body.bytes(), 0, body.length());
  }
}
