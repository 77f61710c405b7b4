package org.shufflekit.inputs.internal.rows;

import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.internal.Layout;
import org.shufflekit.inputs.internal.ReadOptions;
import org.shufflekit.inputs.internal.cells.CellValue;
import org.shufflekit.inputs.internal.cells.Fault;
import org.shufflekit.inputs.internal.text.TextCursor;
import org.shufflekit.keys.FieldType;

/** A row of any number of decimals. */
final class NumbersRow extends TextRow {
  /** Numbers past these are checked, and parsed again when asked for, so memory stays small. */
  private static final int KEPT = 1024;

  private final CellValue[] kept = new CellValue[KEPT + 1];

  NumbersRow(Layout layout, ReadOptions options, TextRowReader reader, TextCursor cursor) {
    super(layout, options, reader, cursor);
    Arrays.setAll(kept, unused -> new CellValue(FieldType.DECIMAL, false));
  }

  @Override
  @Nullable BadRow parse() throws IOException {
    for (int column = 0; column < cells.filled; column++) {
      Fault fault = parse(column);
      if (fault != null) {
        return badCell(column, fault);
      }
    }
    return null;
  }

  private @Nullable Fault parse(int column) {
    return parser.parse(
        cursor.bytes(), cells.start(column), cells.end(column), kept[Math.min(column, KEPT)]);
  }

  @Override
  public int size() {
    return cells.filled;
  }

  @Override
  int cellOf(int column) {
    return Objects.checkIndex(column, cells.filled);
  }

  @Override
  protected int slot(int column) {
    return 0;
  }

  @Override
  protected CellValue value(int column) {
    if (cellOf(column) >= KEPT) {
      parse(column);
    }
    return kept[Math.min(column, KEPT)];
  }
}
