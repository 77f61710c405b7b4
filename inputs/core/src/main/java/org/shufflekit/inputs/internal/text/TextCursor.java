package org.shufflekit.inputs.internal.text;

import java.io.Closeable;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.shufflekit.inputs.InputException;
import org.shufflekit.inputs.InputSettings;
import org.shufflekit.inputs.QuotedLineBreakException;
import org.shufflekit.inputs.internal.Bytes;
import org.shufflekit.inputs.internal.ReadOptions;
import org.shufflekit.inputs.internal.files.FileSlice;
import org.shufflekit.inputs.internal.rows.Place;
import org.shufflekit.keys.internal.Words;

/** Walks the rows that start in a slice of a text file, and knows where it is. */
public final class TextCursor implements Place, Closeable {
  private final TaskAttemptContext context;
  private final ReadOptions options;
  private final int maxLineBytes;
  private final Chunks chunks;
  private FileSlice slice = new FileSlice(new Path("."), 0, 0);
  private Splitter cells = new LineSplitter();

  /** Offsets in the text: of the file's first row, this slice's first row, and the slice's end. */
  private long dataStart;

  private long firstRow;
  private long end;

  /** The line number of the slice's first row: 0 while unknown, -1 if too costly to find. */
  private long firstLine;

  /** Lines between the slice's first row and the current and next ones. */
  private long line;

  private long nextLine;

  /** Offsets in the chunk: the current row, where rows stop starting, the first invalid byte. */
  private int rowStart;

  private int stop;
  private int invalid;

  public TextCursor(TaskAttemptContext context, ReadOptions options) {
    this.context = context;
    this.options = options;
    maxLineBytes = options.maxLineBytes();
    chunks = new Chunks(context.getConfiguration(), options);
  }

  /** Opens a slice's file and shows its head, which serves until {@link #begin}. */
  public Head open(FileSlice opened) throws IOException {
    slice = opened;
    stop = 0;
    chunks.open(slice);
    Head head = new Head(chunks);
    if (options.namedEncoding() == null && head.isNotUtf8()) {
      throw new InputException(
          "Cannot read %s:1: it starts with NUL bytes or a UTF-16 mark. Name its --encoding"
              .formatted(slice.name()));
    }
    return head;
  }

  /** Moves to the slice's first row, given where the file's rows start. */
  public void begin(Head head, int fileRows, Splitter splitter) throws IOException {
    cells = splitter;
    dataStart = fileRows;
    // Text that cannot be entered midway belongs to the slice that has its start.
    end = chunks.isSeekable() ? slice.end() : slice.start() == 0 ? Long.MAX_VALUE : 0;
    if (slice.start() <= dataStart || !chunks.isSeekable()) {
      chunks.position = fileRows;
      firstLine = head.lineNumber(fileRows);
    } else {
      chunks.seekLine(slice.start(), end);
      firstLine = 0;
    }
    firstRow = chunks.base + chunks.position;
    nextLine = 0;
    surveyChunk();
  }

  /** Splits the next row of the loaded chunk, if there is a whole one. */
  public boolean next() throws IOException {
    int start = chunks.position;
    if (start >= stop) {
      return false;
    }
    byte[] bytes = chunks.bytes;
    if (invalid < start) {
      invalid = Utf8Check.firstInvalid(bytes, start, chunks.limit);
    }
    // Files that were joined end to end keep their byte order marks.
    rowStart = afterByteOrderMark(bytes, start);
    line = nextLine;
    if (!cells.split(bytes, rowStart, chunks.limit)) {
      return false;
    }
    chunks.position = Bytes.nextLine(bytes, cells.rowEnd);
    nextLine += 1 + cells.breaks;
    if (cells.breaks > 0 || cells.rowEnd - start > maxLineBytes) {
      checkExtent(start);
    }
    return true;
  }

  /** Loads more rows, or returns false at the end of the slice. */
  public boolean load() throws IOException {
    if (chunks.base + chunks.position >= end) {
      return false;
    }
    if (chunks.load()) {
      surveyChunk();
      return true;
    }
    stop = 0;
    rowStart = 0;
    line = nextLine;
    boolean inQuotes = chunks.limit > 0;
    if (!chunks.isExhausted()) {
      throw inQuotes
          ? tooLong("a quote does not close within")
          : tooLong("the line is longer than");
    }
    if (inQuotes) {
      throw failure("a quote never closes");
    }
    return false;
  }

  public byte[] bytes() {
    return chunks.bytes;
  }

  public int rowStart() {
    return rowStart;
  }

  /** Whether the current row is valid in the file's encoding. */
  public boolean isValid() {
    return invalid >= cells.rowEnd;
  }

  /** Why a row that is not {@link #isValid} is bad. */
  public String encodingFault() {
    return "it has bytes that are not valid " + options.encoding() + ". Name the file's --encoding";
  }

  public long filePosition() throws IOException {
    return chunks.filePosition();
  }

  @Override
  public Path file() {
    return slice.path();
  }

  @Override
  public long offset() {
    return chunks.base + rowStart;
  }

  @Override
  public String describe() throws IOException {
    if (firstLine == 0) {
      long most = options.sampling() ? 0 : options.maxLineSearchBytes();
      long before = LineCounter.before(slice, firstRow, most, context);
      firstLine = before < 0 ? -1 : before + 1;
    }
    return slice.name() + (firstLine < 0 ? " at byte " + offset() : ":" + (firstLine + line));
  }

  @Override
  public void copyRow(Text into) {
    into.set(chunks.bytes, rowStart, cells.rowEnd - rowStart);
  }

  @Override
  public InputException failure(String reason) throws IOException {
    String place = describe();
    if (firstLine > 0 && firstRow > dataStart && beganInsideQuotes()) {
      return new QuotedLineBreakException(slice.name());
    }
    String limit =
        firstLine < 0 ? " (" + InputSettings.MAX_LINE_SEARCH_BYTES + " hid the line)" : "";
    return new InputException("Cannot read " + place + limit + ": " + reason);
  }

  @Override
  public void close() throws IOException {
    stop = 0;
    chunks.close();
  }

  static int afterByteOrderMark(byte[] bytes, int at) {
    return (Words.inside(bytes, at) & 0xFFFFFF) == 0xBFBBEF ? at + 3 : at;
  }

  private void surveyChunk() {
    stop = (int) Math.max(0, Math.min(chunks.limit, end - chunks.base));
    invalid = Utf8Check.firstInvalid(chunks.bytes, chunks.position, chunks.limit);
  }

  private void checkExtent(int start) throws IOException {
    if (cells.rowEnd - start > maxLineBytes) {
      throw tooLong("the line is longer than");
    }
    // The next split takes the first line that starts in it for a row.
    if (chunks.base + cells.lastLineStart >= end) {
      throw new QuotedLineBreakException(slice.name());
    }
  }

  private InputException tooLong(String phrase) throws IOException {
    return failure(
        phrase + " the limit of " + maxLineBytes + " bytes. Raise " + InputSettings.MAX_LINE_BYTES);
  }

  /**
   * Reads the file up to this slice. If the slice began inside a cell, the one before fails too,
   * but either failure may be the one that is shown.
   */
  private boolean beganInsideQuotes() throws IOException {
    if (!(cells instanceof DelimitedSplitter)) {
      return false;
    }
    try (Chunks earlier = new Chunks(context.getConfiguration(), options)) {
      earlier.open(slice);
      earlier.seek(dataStart);
      return !reaches(earlier, firstRow);
    }
  }

  private boolean reaches(Chunks earlier, long offset) throws IOException {
    while (earlier.base + earlier.position < offset) {
      if (earlier.position < earlier.limit
          && cells.split(
              earlier.bytes, afterByteOrderMark(earlier.bytes, earlier.position), earlier.limit)) {
        earlier.position = Bytes.nextLine(earlier.bytes, cells.rowEnd);
      } else if (earlier.load()) {
        context.progress();
      } else {
        // An earlier quote is open, or an earlier line is too long and says so itself.
        return earlier.limit == 0;
      }
    }
    return earlier.base + earlier.position == offset;
  }
}
