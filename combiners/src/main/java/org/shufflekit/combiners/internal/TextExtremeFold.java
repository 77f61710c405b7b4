package org.shufflekit.combiners.internal;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.ByteSource;

/** The least or greatest text, by code point. The state is a handle. */
final class TextExtremeFold extends Fold {
  private static final int TEXT_BYTES = 48;

  private final Extreme extreme;
  private final HeapStates heap;
  private final Text operand = new Text();

  TextExtremeFold(Extreme extreme, HeapStates heap) {
    this.extreme = extreme;
    this.heap = heap;
  }

  @Override
  int words() {
    return 1;
  }

  @Override
  void add(long[] state, int at, Object value) {
    Text text = (Text) value;
    Text held = result(state, at);
    if (held == null) {
      state[at] = heap.add(new Text(text), (long) TEXT_BYTES + text.getLength());
    } else if (extreme.prefers(text.compareTo(held))) {
      long before = held.getBytes().length;
      held.set(text);
      heap.grew(held.getBytes().length - before);
    }
  }

  @Override
  void merge(long[] state, int at, ByteSource partial) throws IOException {
    if (partial.readBoolean()) {
      operand.readFields(partial);
      add(state, at, operand);
    }
  }

  @Override
  void write(long[] state, int at, ByteSink partial) throws IOException {
    Text held = result(state, at);
    partial.writeBoolean(held != null);
    if (held != null) {
      held.write(partial);
    }
  }

  @Override
  @Nullable Text result(long[] state, int at) {
    return state[at] == 0 ? null : (Text) heap.get((int) state[at]);
  }
}
