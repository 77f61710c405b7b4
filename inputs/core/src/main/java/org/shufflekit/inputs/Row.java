package org.shufflekit.inputs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.DecimalWritable;

/**
 * One row of input, whose columns are numbered from 0 in the order of the {@link RowLayout}.
 *
 * <p>Every cell has been checked against its type. The row, and each {@code Text} and {@code
 * DecimalWritable} that it returns, is refilled for the next row: copy what you keep. Asking for a
 * type that the column does not have, or for the typed value of a null, is an {@link
 * IllegalStateException}.
 */
public abstract class Row {
  /** Only shufflekit's readers make rows. */
  protected Row() {}

  /** The number of columns; under {@link RowLayout#numbers}, of the numbers in this row. */
  public abstract int size();

  /** Whether the cell of an optional column is empty. */
  public abstract boolean isNull(int column);

  /** The text of a cell of any type, without its quotes or the blanks around it. */
  public abstract Text text(int column);

  /** As {@link #text}, in lower case. */
  public abstract Text lowerCase(int column);

  /** As {@link #text}, in a new string. */
  public String string(int column) {
    Text text = text(column);
    return new String(text.getBytes(), 0, text.getLength(), UTF_8);
  }

  /** Whether the cell is this word, in any letter case. */
  public abstract boolean is(int column, Word word);

  /** The value of an integer column. */
  public abstract long longValue(int column);

  /** The value of a floating-point column. */
  public abstract double doubleValue(int column);

  /** The value of a boolean column. */
  public abstract boolean booleanValue(int column);

  /** The value of a decimal or integer column. */
  public abstract DecimalWritable decimal(int column);

  /** The whole seconds since 1970 of a timestamp column. */
  public abstract long epochSecond(int column);

  /** The nanoseconds after {@link #epochSecond}. */
  public abstract int nano(int column);

  /** The value of a timestamp column. */
  public Instant instant(int column) {
    return Instant.ofEpochSecond(epochSecond(column), nano(column));
  }

  /** The days since 1970 of a date column, or of a timestamp column in the job's zone. */
  public abstract long epochDay(int column);

  /** As {@link #epochDay}, as a date. */
  public LocalDate date(int column) {
    return LocalDate.ofEpochDay(epochDay(column));
  }

  /**
   * The value in a new object of the column's type, such as a {@code String}, {@code Long}, {@code
   * BigDecimal} or {@code Instant}; null for an empty cell.
   */
  public abstract @Nullable Object get(int column);

  /**
   * The whole row as it was written, without its line end, or outer blanks if blanks split it.
   * Under a layout from {@link InputPreview#layout}, a row of a file unlike the first has the first
   * file's column order and delimiter.
   */
  public abstract Text line();

  /** The number of columns that the input is expected to have, selected or not. */
  public abstract int cellCount();

  /** The text of any column of the input, numbered as in {@link InputPreview#columnNames}. */
  public abstract Text cell(int index);

  /** Counts this row as left out because of its value in a column. */
  public abstract void filteredOut(int column);

  /**
   * Treats this row as bad: fails, or under {@link BadRecords#SKIP} keeps it aside and returns. The
   * mapper should then write nothing for it.
   */
  public abstract void reject(String reason) throws IOException;
}
