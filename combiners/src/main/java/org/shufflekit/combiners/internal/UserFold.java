package org.shufflekit.combiners.internal;

import java.io.IOException;
import org.apache.hadoop.io.Writable;
import org.shufflekit.combiners.Aggregator;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.ByteSource;

/**
 * Runs a user's {@link Aggregator}. The words are the handle of its state, the number of values
 * added, and the serialized size last charged to the memory budget.
 */
final class UserFold<V, S extends Writable> extends Fold {
  private static final int ADDS = 1;
  private static final int CHARGED = 2;
  private static final int EMPTY_BYTES = 64;

  /** Collections of small objects take many times their serialized size. */
  private static final int HEAP_BYTES_PER_BYTE = 12;

  private final Aggregator<V, S, ?> aggregator;
  private final HeapStates heap;
  private final ByteSink measured = new ByteSink();

  UserFold(Aggregator<V, S, ?> aggregator, HeapStates heap) {
    this.aggregator = aggregator;
    this.heap = heap;
  }

  @Override
  int words() {
    return 3;
  }

  @Override
  @SuppressWarnings("unchecked") // The aggregation's value class is V.
  void add(long[] state, int at, Object value) throws IOException {
    S held = held(state, at);
    aggregator.add(held, (V) value);
    // Measuring only when the count doubles keeps the cost per value constant.
    if (Long.bitCount(++state[at + ADDS]) == 1) {
      measured.clear();
      held.write(measured);
      charge(state, at, measured.length());
    }
  }

  @Override
  void merge(long[] state, int at, ByteSource partial) throws IOException {
    int start = partial.position();
    // A new one each time, since merge may keep parts of it.
    S other = aggregator.create();
    other.readFields(partial);
    aggregator.merge(held(state, at), other);
    charge(state, at, state[at + CHARGED] + partial.position() - start);
  }

  @Override
  void write(long[] state, int at, ByteSink partial) throws IOException {
    held(state, at).write(partial);
  }

  @Override
  Object result(long[] state, int at) {
    return aggregator.result(held(state, at));
  }

  @SuppressWarnings("unchecked") // Only this method stores under the handle.
  private S held(long[] state, int at) {
    if (state[at] == 0) {
      state[at] = heap.add(aggregator.create(), EMPTY_BYTES);
    }
    return (S) heap.get((int) state[at]);
  }

  private void charge(long[] state, int at, long serializedBytes) {
    heap.grew((serializedBytes - state[at + CHARGED]) * HEAP_BYTES_PER_BYTE);
    state[at + CHARGED] = serializedBytes;
  }
}
