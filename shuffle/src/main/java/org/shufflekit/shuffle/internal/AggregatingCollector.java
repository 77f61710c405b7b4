package org.shufflekit.shuffle.internal;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.shufflekit.combiners.Aggregation;
import org.shufflekit.combiners.internal.AggregationTable;
import org.shufflekit.combiners.internal.Onward;
import org.shufflekit.combiners.internal.PartialSink;
import org.shufflekit.keys.internal.ByteSink;

/** Folds values in a table, and passes each key on with its partial result. */
final class AggregatingCollector<K, V> extends Collector<K, V> implements PartialSink {
  private final AggregationTable<V> table;
  private final @Nullable Rollup rollup;
  private final boolean hasPayload;
  private final ByteSink body = new ByteSink();

  @SuppressWarnings("unchecked") // The plan's rules checked the value class.
  AggregatingCollector(
      Plan plan, Partitioning partitioning, Destination next, long budgetBytes, Onward onward) {
    super(plan, partitioning, next);
    hasPayload = codec.hasPayload();
    Aggregation<V, ?> aggregation = (Aggregation<V, ?>) plan.requireAggregation();
    rollup = plan.levelField == Plan.UNSET ? null : new Rollup(plan, budgetBytes / 2, onward, this);
    table =
        new AggregationTable<>(aggregation, budgetBytes, onward, rollup == null ? this : rollup);
  }

  @Override
  void collect(K key, V value) throws IOException, InterruptedException {
    table.add(encode(key), value);
  }

  @Override
  public void accept(
      byte[] key,
      int keyOffset,
      int keyLength,
      byte[] payload,
      int payloadOffset,
      int payloadLength,
      byte[] partial,
      int partialOffset,
      int partialLength)
      throws IOException, InterruptedException {
    int partition =
        partitioning.of(key, keyOffset, keyLength, payload, payloadOffset, payloadLength);
    if (hasPayload) {
      Bodies.start(body, payload, payloadOffset, payloadLength);
      body.write(partial, partialOffset, partialLength);
      next.add(partition, key, keyOffset, keyLength, body.bytes(), 0, body.length());
    } else {
      next.add(partition, key, keyOffset, keyLength, partial, partialOffset, partialLength);
    }
  }

  @Override
  void finish() throws IOException, InterruptedException {
    table.flush();
    if (rollup != null) {
      rollup.flush();
    }
    super.finish();
  }
}
