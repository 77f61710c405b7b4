package org.shufflekit.inputs.internal.rows;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.Position;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.internal.Delimiters;
import org.shufflekit.inputs.internal.Layout;
import org.shufflekit.inputs.internal.ReadOptions;
import org.shufflekit.inputs.internal.SliceReader;
import org.shufflekit.inputs.internal.files.FileSlice;
import org.shufflekit.inputs.internal.text.BlankSplitter;
import org.shufflekit.inputs.internal.text.Head;
import org.shufflekit.inputs.internal.text.LineSplitter;
import org.shufflekit.inputs.internal.text.Splitter;
import org.shufflekit.inputs.internal.text.TextCursor;
import org.shufflekit.keys.FieldType;

/** Reads text as rows, and hands on only those that fit the layout. */
public final class TextRowReader implements SliceReader<Position, Row> {
  private static final String OTHER_DELIMITER =
      ". If cells are separated in another way, give --delimiter";

  private final Layout layout;
  private final RowLedger ledger;
  private final TextCursor cursor;
  private final ShapeFinder shapes;
  private final TextRow row;
  private final boolean allOptional;
  private final boolean openEnded;

  // The current file's shape.
  private Splitter cells = new LineSplitter();
  private int width;
  private boolean padded;
  private byte[] header = new byte[0];
  private long doubtfulRow;

  public TextRowReader(TaskAttemptContext context) throws IOException {
    ReadOptions options = ReadOptions.of(context.getConfiguration());
    layout = Layout.load(context.getConfiguration());
    ledger = new RowLedger(context, options);
    cursor = new TextCursor(context, options);
    shapes = new ShapeFinder(layout, options);
    allOptional = layout.columns().stream().allMatch(Layout.Column::optional);
    openEnded = layout.isOpenEnded();
    row =
        layout.form() == Layout.Form.NUMBERS
            ? new NumbersRow(layout, options, this, cursor)
            : new TextRow(layout, options, this, cursor);
  }

  @Override
  public void open(FileSlice slice) throws IOException {
    Head head = cursor.open(slice);
    FileShape shape = shapes.find(head, slice);
    if (slice.start() == 0) {
      shape.inferred().forEach(ledger::noteInferred);
    }
    cells = shapes.splitter(shape);
    width = shape.width();
    padded = shape.padded();
    header = shape.header().copyBytes();
    doubtfulRow = shape.firstRow();
    row.startFile(shape, cells);
    cursor.begin(head, shape.dataStart(), cells);
  }

  @Override
  public boolean advance() throws IOException {
    while (cursor.next()) {
      if (cells.filled == 0 && isBlank()) {
        ledger.countBlank();
        continue;
      }
      ledger.countRow();
      BadRow bad = isPlain() ? null : checkForm();
      if (bad == null) {
        bad = row.parse();
        if (bad == null) {
          return true;
        }
      }
      reject(bad);
    }
    return false;
  }

  /** A row of empty cells is blank, unless it starts with quotes and nulls are allowed. */
  private boolean isBlank() {
    return !cells.malformed && !(allOptional && cursor.bytes()[cursor.rowStart()] == '"');
  }

  private boolean isPlain() {
    return (cells.count == width || (openEnded && cells.count > width))
        && !cells.malformed
        && cursor.isValid()
        && !isHeader();
  }

  private boolean isHeader() {
    int start = cursor.rowStart();
    return cells.rowEnd - start == header.length
        && cursor.bytes()[start] == header[0]
        && Arrays.equals(cursor.bytes(), start, cells.rowEnd, header, 0, header.length);
  }

  private @Nullable BadRow checkForm() {
    if (!cursor.isValid()) {
      return BadRow.of(cursor.encodingFault());
    }
    if (cells.malformed) {
      return BadRow.of("text follows a closing quote. Inside quotes, write a quote twice");
    }
    if (isHeader()) {
      return BadRow.of("a header is repeated among the rows");
    }
    if (cells.count > width && padded && cells.filled <= width) {
      return null;
    }
    Text text = new Text();
    cursor.copyRow(text);
    return BadRow.of(
        "too %s cells in %s: %s instead of %s%s"
            .formatted(
                cells.count < width ? "few" : "many",
                BadRow.show(text.toString()),
                cells.count,
                width,
                widthAdvice()));
  }

  private String widthAdvice() {
    if (cells.count == 1) {
      return OTHER_DELIMITER;
    }
    boolean numeric =
        layout.columns().stream().anyMatch(column -> column.type() == FieldType.DECIMAL);
    return cells.count > width && numeric
        ? ". A number with the delimiter in it needs quotes, and 1.234,5 needs --decimal-comma"
        : "";
  }

  private void reject(BadRow bad) throws IOException {
    String advice =
        cursor.offset() == doubtfulRow && cursor.isValid()
            ? ". If this first row is a header or a title, say so with --header"
            : "";
    if (cells instanceof BlankSplitter && Delimiters.anyUsualIn(bad.value())) {
      advice = OTHER_DELIMITER + advice;
    }
    ledger.reject(cursor, new BadRow(bad.column(), bad.value(), bad.reason() + advice));
  }

  @Override
  public boolean loadChunk() throws IOException {
    return cursor.load();
  }

  @Override
  public void closeSlice() throws IOException {
    cursor.close();
  }

  @Override
  public long filePosition() throws IOException {
    return cursor.filePosition();
  }

  @Override
  public Position key() {
    return cursor;
  }

  @Override
  public Row value() {
    return row;
  }

  @Override
  public RowLedger ledger() {
    return ledger;
  }
}
