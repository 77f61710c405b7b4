package org.shufflekit.inputs.internal.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.hadoop.io.Text;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.outputs.internal.Quoting;

/** Joins cells into a delimited row that reads back as the same cells. */
public final class RowJoiner {
  private final byte[] delimiter;
  private final Quoting quoting;
  private final ByteSink row = new ByteSink();
  private int cells;

  public RowJoiner(char delimiter) {
    this.delimiter = String.valueOf(delimiter).getBytes(UTF_8);
    quoting = new Quoting(this.delimiter);
  }

  public void add(Text cell) {
    if (cells++ > 0) {
      row.write(delimiter, 0, delimiter.length);
    }
    int start = row.length();
    row.write(cell.getBytes(), 0, cell.getLength());
    quoting.apply(row, start);
  }

  /** Sets a text to the row, and starts another. */
  public void finish(Text into) {
    into.clear();
    if (row.length() == (cells - 1) * delimiter.length) {
      // Without these, a row of nulls would be a blank row.
      into.set("\"\"");
    }
    into.append(row.bytes(), 0, row.length());
    row.clear();
    cells = 0;
  }
}
