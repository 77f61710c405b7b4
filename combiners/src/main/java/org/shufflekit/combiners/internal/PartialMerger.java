package org.shufflekit.combiners.internal;

import java.io.IOException;
import org.shufflekit.combiners.Aggregation;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.ByteSource;

/** The state of one key at a time: takes values and partials, gives a partial or the result. */
public final class PartialMerger<R> {
  private final HeapStates heap = new HeapStates();
  private final ByteSource source = new ByteSource();
  private final Formula formula;
  final Fold fold;
  final long[] state;

  public PartialMerger(Aggregation<?, R> aggregation) {
    formula = aggregation.formula();
    fold = formula.newFold(heap);
    state = new long[fold.words()];
  }

  public void reset() {
    WordArrays.clear(state, 0, state.length);
    heap.clear();
  }

  /** Adds one value, which must be of the aggregation's value class. */
  public void add(Object value) throws IOException {
    fold.add(state, 0, value);
  }

  public void merge(byte[] partial, int offset, int length) throws IOException {
    fold.merge(state, 0, source.wrap(partial, offset, length));
    if (source.remaining() != 0) {
      throw new IOException(
          "Invalid partial result for "
              + formula
              + ": "
              + source.remaining()
              + " bytes were written but not read back");
    }
  }

  /** Appends the state to {@code out}. */
  public void writePartial(ByteSink out) throws IOException {
    fold.write(state, 0, out);
  }

  /** Returns the result, in an object that the next call may reuse. */
  @SuppressWarnings("unchecked") // An aggregation's R is its formula's result class.
  public R result() {
    Object result = fold.result(state, 0);
    if (result == null) {
      throw new IllegalStateException("Cannot give a null result for " + formula);
    }
    return (R) result;
  }
}
