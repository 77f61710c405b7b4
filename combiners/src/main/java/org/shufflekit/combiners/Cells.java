package org.shufflekit.combiners;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A reusable list of nullable cells: the mapper value that {@link Aggregation#onCell} reads, and
 * the result of {@link Aggregations#several}. It holds the objects that it is given, not copies. An
 * aggregation has read them by the time {@code write} returns, so a mapper may then reuse them.
 */
public final class Cells extends AbstractList<@Nullable Object> implements RandomAccess {
  private @Nullable Object[] cells = new Object[8];
  private int size;

  /** Creates a list with no cells. */
  public Cells() {}

  /** Returns a list of the given cells. */
  public static Cells of(@Nullable Object... cells) {
    Cells list = new Cells();
    list.addAll(Arrays.asList(cells));
    return list;
  }

  @Override
  public boolean add(@Nullable Object cell) {
    if (size == cells.length) {
      cells = Arrays.copyOf(cells, 2 * size);
    }
    cells[size++] = cell;
    return true;
  }

  @Override
  public @Nullable Object get(int index) {
    return cells[Objects.checkIndex(index, size)];
  }

  @Override
  public @Nullable Object set(int index, @Nullable Object cell) {
    Object old = get(index);
    cells[index] = cell;
    return old;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public void clear() {
    size = 0;
  }

  /**
   * Joins the cells with tabs, a null as nothing, which suits Hadoop's {@code TextOutputFormat}.
   */
  @Override
  public String toString() {
    StringJoiner row = new StringJoiner("\t");
    for (int i = 0; i < size; i++) {
      row.add(Objects.toString(cells[i], ""));
    }
    return row.toString();
  }
}
