package org.shufflekit.combiners.internal;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.shufflekit.combiners.Cells;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.ByteSource;

/** Applies a fold to one cell of each value, leaving out nulls. */
final class CellFold extends Fold {
  private final int index;
  private final Class<?> cellClass;
  private final Fold fold;

  CellFold(int index, Class<?> cellClass, Fold fold) {
    this.index = index;
    this.cellClass = cellClass;
    this.fold = fold;
  }

  @Override
  int words() {
    return fold.words();
  }

  @Override
  int stagedWords() {
    return 1 + fold.stagedWords();
  }

  @Override
  boolean stage(Object value, long[] staged, int from) {
    Object cell = cellOf(value);
    staged[from] = cell == null ? 0 : 1;
    return cell == null || fold.stage(cell, staged, from + 1);
  }

  @Override
  void addStaged(long[] state, int at, long[] staged, int from) {
    if (staged[from] != 0) {
      fold.addStaged(state, at, staged, from + 1);
    }
  }

  @Override
  void add(long[] state, int at, Object value) throws IOException {
    Object cell = cellOf(value);
    if (cell != null) {
      fold.add(state, at, cell);
    }
  }

  @Override
  void merge(long[] state, int at, ByteSource partial) throws IOException {
    fold.merge(state, at, partial);
  }

  @Override
  void write(long[] state, int at, ByteSink partial) throws IOException {
    fold.write(state, at, partial);
  }

  @Override
  @Nullable Object result(long[] state, int at) {
    return fold.result(state, at);
  }

  private @Nullable Object cellOf(Object value) {
    Cells cells = (Cells) value;
    if (index >= cells.size()) {
      throw new IllegalArgumentException(
          "Cannot aggregate cell " + index + " of a value with " + cells.size() + " cells");
    }
    Object cell = cells.get(index);
    if (cell != null && !cellClass.isInstance(cell)) {
      throw new IllegalArgumentException(
          "Invalid cell "
              + index
              + ": expected a "
              + cellClass.getName()
              + " but got the "
              + cell.getClass().getName()
              + " "
              + cell);
    }
    return cell;
  }
}
