package org.shufflekit.inputs.internal.rows;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.Word;
import org.shufflekit.inputs.internal.Layout;
import org.shufflekit.inputs.internal.ReadOptions;
import org.shufflekit.inputs.internal.cells.Fault;
import org.shufflekit.inputs.internal.files.FileSlice;
import org.shufflekit.inputs.internal.text.BlankSplitter;
import org.shufflekit.inputs.internal.text.LineSplitter;
import org.shufflekit.inputs.internal.text.Splitter;
import org.shufflekit.inputs.internal.text.TextCursor;
import org.shufflekit.outputs.internal.Blanks;

/** A row whose cells are slices of a chunk of text. */
class TextRow extends TypedRow {
  final TextCursor cursor;
  Splitter cells = new LineSplitter();
  private final Text[] texts;
  private final Text line = roomyText();
  private final Text cell = new Text();
  private final RowJoiner rearranged;

  /** Where each column, and each field, is in the rows of the current file. */
  private final int[] cellOfColumn;

  private List<Integer> cellOfField = List.of();
  private boolean asWritten;
  private boolean hasFurtherColumns;

  TextRow(Layout layout, ReadOptions options, TextRowReader reader, TextCursor cursor) {
    super(layout, options, reader, cursor);
    this.cursor = cursor;
    texts = texts(values.length);
    cellOfColumn = new int[values.length];
    rearranged = new RowJoiner(layout.delimiter());
  }

  final void startFile(FileShape shape, Splitter splitter) {
    cells = splitter;
    cellOfField = shape.cellOfField();
    Arrays.setAll(cellOfColumn, i -> cellOfField.get(layout.columns().get(i).field()));
    hasFurtherColumns = layout.isTable() && shape.width() > cellOfField.size();
    asWritten =
        !layout.isTable()
            || (Objects.equals(shape.delimiter(), layout.delimiter())
                && cellOfField.equals(FileShape.inOrder(shape.width())));
  }

  /** Parses the cells that were just split. Returns null if all are good. */
  @Nullable BadRow parse() throws IOException {
    byte[] bytes = cursor.bytes();
    for (int column = 0; column < cellOfColumn.length; column++) {
      int at = cellOfColumn[column];
      Fault fault = parser.parse(bytes, cells.start(at), cells.end(at), values[column]);
      if (fault != null) {
        return badCell(column, fault);
      }
    }
    return null;
  }

  int cellOf(int column) {
    return cellOfColumn[column];
  }

  @Override
  public final Text text(int column) {
    Text text = texts[slot(column)];
    cells.copy(cursor.bytes(), cellOf(column), text);
    return text;
  }

  @Override
  public final boolean is(int column, Word word) {
    int at = cellOf(column);
    return cells.escaped
        ? super.is(column, word)
        : word.matches(cursor.bytes(), cells.start(at), cells.end(at) - cells.start(at));
  }

  @Override
  public final Text cell(int index) {
    if (hasFurtherColumns) {
      throw new IllegalStateException(
          "Cannot keep the rows of %s whole: it has columns that the first file lacks"
              .formatted(new FileSlice(cursor.file(), 0, 0).name()));
    }
    cells.copy(cursor.bytes(), cellOfField.get(index), cell);
    return cell;
  }

  @Override
  public final Text line() {
    if (cells instanceof BlankSplitter) {
      int start = cells.start(0);
      line.set(cursor.bytes(), start, Blanks.trimEnd(cursor.bytes(), start, cells.rowEnd) - start);
    } else if (asWritten && (cells.count == cellOfField.size() || !layout.isTable())) {
      // A delimiter at the end of a table's row would be a cell too many under the output's header.
      cursor.copyRow(line);
    } else {
      rearrange();
    }
    return line;
  }

  private void rearrange() {
    for (int field = 0; field < cellOfField.size(); field++) {
      rearranged.add(cell(field));
    }
    rearranged.finish(line);
  }
}
