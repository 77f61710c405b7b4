package org.shufflekit.outputs.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;

/** Lays cells out as one delimited, quoted row. */
final class DelimitedCells extends TextCells {
  private static final byte[][] NO_JOINERS = {};

  private final byte[] delimiter;
  private final Quoting quoting;
  private final boolean delimiterInNumbers;
  // By column; empty where the delimiter follows.
  private final byte[][] joiners;
  private int cellStart;
  private int cells;
  private boolean joined;
  private boolean raw;

  DelimitedCells(String delimiter, byte[][] joiners, ZoneId zone) {
    super(zone);
    this.delimiter = delimiter.getBytes(UTF_8);
    this.quoting = new Quoting(this.delimiter);
    this.joiners = joiners;
    this.delimiterInNumbers =
        !delimiter.isEmpty()
            && (Character.isLetterOrDigit(delimiter.charAt(0))
                || " +-.:".indexOf(delimiter.charAt(0)) >= 0);
  }

  /** Separates the fields of a nested record by commas, to be used as one cell. */
  static DelimitedCells forNested(ZoneId zone) {
    return new DelimitedCells(",", NO_JOINERS, zone);
  }

  /** Appends a row without its line end. */
  void appendRow(@Nullable Object key, @Nullable Object value, ByteSink out) throws IOException {
    if (this.out != out) { // Storing a reference costs a GC barrier.
      this.out = out;
    }
    int rowStart = out.length();
    cellStart = rowStart;
    cells = 0;
    joined = false;
    raw = false;
    cells(key);
    cells(value);
    if (cells == 0) {
      return;
    }
    if (!raw && out.length() - rowStart == cells * delimiter.length) {
      // Readers skip a row of only delimiters.
      out.setLength(rowStart);
      out.write('"');
      out.write('"');
      for (int i = 0; i < cells; i++) {
        appendDelimiter();
      }
    }
    if (!joined) {
      out.setLength(out.length() - delimiter.length);
    }
  }

  /** The number of cells in the last row, or -1 if part of it was raw. */
  int cellCount() {
    return raw ? -1 : cells;
  }

  @Override
  public void rawCells(byte[] utf8, int offset, int length) {
    out.write(utf8, offset, length);
    raw = true;
    cells++;
    startNextCell();
  }

  @Override
  protected void endCell(boolean anyText) {
    int column = cells++;
    if (column < joiners.length && joiners[column].length > 0) {
      out.write(joiners[column], 0, joiners[column].length);
      joined = true;
      return;
    }
    if (anyText || joined || delimiterInNumbers) {
      quoting.apply(out, cellStart);
    }
    startNextCell();
  }

  private void startNextCell() {
    appendDelimiter();
    cellStart = out.length();
    joined = false;
  }

  private void appendDelimiter() {
    if (delimiter.length == 1) {
      out.write(delimiter[0]);
    } else {
      out.write(delimiter, 0, delimiter.length);
    }
  }
}
