package org.shufflekit.inputs.internal.text;

import java.util.Arrays;
import org.apache.hadoop.io.Text;

/** Divides one row of a chunk into cells, which are slices of the chunk. */
public abstract class Splitter {
  /** How many cells the row has. Only the first {@code keep} can be looked at. */
  public int count;

  /** How many cells there are up to the last that is not empty. */
  public int filled;

  /** The offset of the row's line end. */
  public int rowEnd;

  /** How many line breaks are inside quotes, and where the line after the last of them starts. */
  public int breaks;

  public int lastLineStart;

  /** Whether some quoted cell has a doubled quote in it. */
  public boolean escaped;

  /** Whether something follows the closing quote of some cell. */
  public boolean malformed;

  private final int keep;
  private int[] bounds;

  Splitter(int keep) {
    this.keep = keep;
    bounds = new int[2 * Math.min(keep, 8)];
  }

  /**
   * Splits the row at {@code start}. Returns false if it runs past {@code limit}, which follows a
   * line end.
   */
  public abstract boolean split(byte[] bytes, int start, int limit);

  /** Where a cell starts, after its opening quote or blanks. */
  public final int start(int cell) {
    return bounds[2 * cell];
  }

  public final int end(int cell) {
    return bounds[2 * cell + 1];
  }

  /** How many cells can be looked at. */
  public final int kept() {
    return Math.min(count, keep);
  }

  /** Sets a text to a cell's content. */
  public final void copy(byte[] bytes, int cell, Text into) {
    if (escaped && start(cell) > 0 && bytes[start(cell) - 1] == '"') {
      unescape(bytes, start(cell), end(cell), into);
    } else {
      into.set(bytes, start(cell), end(cell) - start(cell));
    }
  }

  final void store(int cell, int start, int end) {
    if (2 * cell < bounds.length || grow(cell)) {
      bounds[2 * cell] = start;
      bounds[2 * cell + 1] = end;
    }
  }

  private boolean grow(int cell) {
    if (cell < keep) {
      bounds = Arrays.copyOf(bounds, 2 * Math.min(keep, cell + cell / 2 + 8));
    }
    return cell < keep;
  }

  private static void unescape(byte[] bytes, int start, int end, Text into) {
    into.clear();
    int from = start;
    for (int at = start; at < end; at++) {
      if (bytes[at] == '"') {
        into.append(bytes, from, ++at - from);
        from = at + 1;
      }
    }
    into.append(bytes, from, end - from);
  }
}
