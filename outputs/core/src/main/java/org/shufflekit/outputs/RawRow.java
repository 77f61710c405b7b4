package org.shufflekit.outputs;

import org.apache.hadoop.io.Text;

/**
 * An already formatted row, without its line end. Text output takes it as it is, with no quoting
 * and no check; Avro output splits it into the columns of the {@link RowSchema}.
 */
public final class RawRow extends Text {
  /** Creates an empty row, to be filled with {@code set}. */
  public RawRow() {}

  /** Creates a row with the given text. */
  public RawRow(String row) {
    super(row);
  }
}
