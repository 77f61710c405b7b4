package org.shufflekit.combiners.internal;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.ByteSource;

/**
 * The arithmetic of one aggregate function, on a state that is a few words of a {@code long[]}. All
 * zeros is the state of no values. What does not fit in words lives in {@link HeapStates}.
 */
abstract class Fold {
  /** The size of a state. */
  abstract int words();

  /** The size of a staged value. */
  int stagedWords() {
    return 1;
  }

  /**
   * Copies a value into words, so that it can be added after the mapper has reused it. Returns
   * false if the value has no such form, and must be added at once.
   */
  boolean stage(Object value, long[] staged, int from) {
    return false;
  }

  void addStaged(long[] state, int at, long[] staged, int from) {
    throw new IllegalStateException("Cannot add a value that was not staged");
  }

  abstract void add(long[] state, int at, Object value) throws IOException;

  /** Adds the state that {@link #write} wrote. */
  abstract void merge(long[] state, int at, ByteSource partial) throws IOException;

  abstract void write(long[] state, int at, ByteSink partial) throws IOException;

  /** Returns null where no values have no result. The next call may reuse the object. */
  abstract @Nullable Object result(long[] state, int at);
}
