package org.shufflekit.combiners.internal;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.shufflekit.combiners.Aggregation;
import org.shufflekit.keys.ValueCodec;
import org.shufflekit.keys.internal.ByteSink;

/**
 * The aggregation table for a plain job, whose keys are objects of any class that Hadoop can
 * serialize.
 */
public final class ObjectKeyTable<K> {
  private static final String BUDGET = "shufflekit.aggregation.table.bytes";
  private static final long DEFAULT_BUDGET = 64 << 20;

  /** Receives a key and its partial, both valid during the call. */
  public interface Output<K> {
    void write(K key, byte[] partial, int offset, int length)
        throws IOException, InterruptedException;
  }

  private final ValueCodec<K> codec;
  private final Class<?> valueClass;
  private final Output<K> output;
  private final AggregationTable<Object> table;
  private final ByteSink encoded = new ByteSink();
  private @Nullable K current;
  private @Nullable K decoded;

  @SuppressWarnings("unchecked") // add checks the class of each value.
  public ObjectKeyTable(
      Class<K> keyClass, Aggregation<?, ?> aggregation, Configuration conf, Output<K> output) {
    this.output = output;
    codec = ValueCodec.of(keyClass, conf);
    valueClass = aggregation.valueClass();
    table =
        new AggregationTable<>(
            (Aggregation<Object, ?>) aggregation, budget(conf), Onward.STOCK_SHUFFLE, this::emit);
  }

  public void add(K key, Object value) throws IOException, InterruptedException {
    if (!valueClass.isInstance(value)) {
      throw new IllegalArgumentException(
          "Cannot aggregate "
              + (value == null ? "null" : "a " + value.getClass().getName())
              + ": expected a "
              + valueClass.getName());
    }
    encoded.clear();
    codec.encode(key, encoded);
    current = key;
    table.add(encoded.bytes(), encoded.length(), 0, value);
  }

  public void flush() throws IOException, InterruptedException {
    table.flush();
  }

  private void emit(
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
    if (key == encoded.bytes() && current != null) {
      output.write(current, partial, partialOffset, partialLength); // The row went past the table.
    } else {
      decoded = codec.decode(key, keyOffset, keyLength, decoded);
      output.write(decoded, partial, partialOffset, partialLength);
    }
  }

  private static long budget(Configuration conf) {
    int tasksInHeap = Math.max(1, conf.getInt("mapreduce.local.map.tasks.maximum", 1));
    long budget =
        conf.getLongBytes(
            BUDGET, Math.min(DEFAULT_BUDGET, Runtime.getRuntime().maxMemory() / tasksInHeap / 8));
    if (budget <= 0) {
      throw new IllegalArgumentException("Invalid " + BUDGET + ": " + budget);
    }
    return budget;
  }
}
