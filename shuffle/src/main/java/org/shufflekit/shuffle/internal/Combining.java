package org.shufflekit.shuffle.internal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.ReduceContext;
import org.apache.hadoop.mapreduce.Reducer;
import org.shufflekit.keys.EncodedKey;
import org.shufflekit.keys.KeyCodec;
import org.shufflekit.keys.internal.ByteSink;

/**
 * Runs the user's combiner over one partition of a sorted run. A key with one value has nothing to
 * combine, and goes past it.
 */
final class Combining<K, V> {
  private final Plan plan;
  private final Class<?> combiner;
  private final WireOutput wire;
  private final MapContext<?, ?, ?, ?> hadoop;
  private final KeyCodec<K> codec;
  private final ValueBytes<V> values;

  @SuppressWarnings("unchecked") // The public API checked the types.
  Combining(Plan plan, Class<?> combiner, WireOutput wire, MapContext<?, ?, ?, ?> hadoop) {
    this.plan = plan;
    this.combiner = combiner;
    this.wire = wire;
    this.hadoop = hadoop;
    // A codec of its own: the mapper's is in the middle of a key when a run fills up.
    codec = (KeyCodec<K>) KeyCodec.load(hadoop.getConfiguration());
    values = ValueBytes.of(plan, plan.sources.get(0), hadoop.getConfiguration());
  }

  @SuppressWarnings("unchecked") // The public API checked the types.
  void run(int partition, Repeats sorted) throws IOException, InterruptedException {
    Groups<K> groups = new Groups<>(codec, plan.keyFields(), 0, sorted);
    if (!groups.hasMore()) {
      return;
    }
    Reducer<K, V, K, V> reducer =
        Classes.instantiate(combiner, Reducer.class, hadoop.getConfiguration());
    reducer.run(
        new UserReduceContext<K, V, K, V>(asReduceContext(), new Entries.Plain<>(groups, values)) {
          @Override
          public boolean nextKey() throws IOException, InterruptedException {
            groups.skipGroup();
            while (groups.hasMore() && !sorted.keyRepeats()) {
              wire.add(partition, groups.take());
              groups.lookAhead();
            }
            return super.nextKey();
          }

          @Override
          public void write(K key, V value) throws IOException, InterruptedException {
            EncodedKey encoded = codec.encode(key);
            if (!groups.isCurrentKey(encoded)) {
              throw new IOException(
                  "Cannot combine with %s: it wrote the key %s, which is not the one it was given"
                      .formatted(combiner.getName(), key));
            }
            ByteSink body = values.encode(encoded, value);
            wire.add(
                partition,
                encoded.bytes(),
                0,
                encoded.orderedLength(),
                body.bytes(),
                0,
                body.length());
          }
        });
  }

  /** The map task's counters, status and configuration. The context above answers all the rest. */
  @SuppressWarnings("unchecked") // The proxy implements just this interface.
  private ReduceContext<K, V, K, V> asReduceContext() {
    return (ReduceContext<K, V, K, V>)
        java.lang.reflect.Proxy.newProxyInstance(
            ReduceContext.class.getClassLoader(),
            new Class<?>[] {ReduceContext.class},
            (proxy, method, arguments) -> {
              try {
                return method.invoke(hadoop, arguments);
              } catch (java.lang.reflect.InvocationTargetException e) {
                throw requireNonNull(e.getCause());
              }
            });
  }
}
