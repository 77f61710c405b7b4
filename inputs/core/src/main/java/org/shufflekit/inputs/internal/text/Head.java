package org.shufflekit.inputs.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.internal.Bytes;
import org.shufflekit.inputs.internal.Delimiters;

/** The first rows of a file. Every split of the file sees the same ones, and so judges it alike. */
public final class Head {
  private static final int ROWS = 32;

  /** Beyond this, the head grows only until it holds two rows. */
  private static final int ENOUGH_BYTES = 64 << 10;

  /** The most cells of a row that are looked at. */
  public static final int MOST_CELLS = 100_000;

  private static final Pattern DECLARATION =
      Pattern.compile("\"?sep=([^\"])\"?[,;|\t ]*", Pattern.CASE_INSENSITIVE);

  private final Chunks chunks;
  private int start;

  /**
   * A row that is not blank.
   *
   * @param filled how many cells there are up to the last that is not empty
   * @param start its offset
   * @param end the offset of its line end
   */
  public record Line(List<String> cells, int filled, boolean malformed, int start, int end) {
    public long nonEmpty() {
      return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }
  }

  Head(Chunks chunks) throws IOException {
    this.chunks = chunks;
    chunks.load();
    start = chunks.limit > 0 ? TextCursor.afterByteOrderMark(chunks.bytes, 0) : 0;
  }

  /** Where the text starts, after a byte order mark and any line that declared a delimiter. */
  public int start() {
    return start;
  }

  /** Passes over a first line such as {@code sep=;}, and returns its delimiter. */
  public @Nullable Character takeDeclaredDelimiter() {
    int end = start < chunks.limit ? Bytes.lineEnd(chunks.bytes, start) : start;
    Matcher line = DECLARATION.matcher(new String(chunks.bytes, start, end - start, UTF_8));
    if (!line.matches() || line.group(1).length() != 1) {
      return null;
    }
    start = Bytes.nextLine(chunks.bytes, end);
    return line.group(1).charAt(0);
  }

  /** Those of the usual delimiters that are in the lines seen so far. */
  public String usualDelimiters() {
    boolean[] seen = new boolean[256];
    for (int at = start; at < chunks.limit; at++) {
      seen[chunks.bytes[at] & 0xFF] = true;
    }
    StringBuilder found = new StringBuilder();
    Delimiters.USUAL.chars().filter(c -> seen[c]).forEach(found::appendCodePoint);
    return found.toString();
  }

  /** The first rows, as one way of splitting sees them. */
  public List<Line> lines(Splitter cells) throws IOException {
    List<Line> lines = new ArrayList<>();
    Text text = new Text();
    int at = start;
    while (lines.size() < ROWS) {
      if (at < chunks.limit && cells.split(chunks.bytes, at, chunks.limit)) {
        if (cells.filled > 0) {
          String[] strings = new String[cells.kept()];
          for (int i = 0; i < strings.length; i++) {
            cells.copy(chunks.bytes, i, text);
            strings[i] = new String(text.getBytes(), 0, text.getLength(), UTF_8);
          }
          int filled = Math.min(cells.filled, strings.length);
          lines.add(new Line(Arrays.asList(strings), filled, cells.malformed, at, cells.rowEnd));
        }
        at = Bytes.nextLine(chunks.bytes, cells.rowEnd);
      } else if ((lines.size() >= 2 && chunks.limit >= ENOUGH_BYTES) || !chunks.load()) {
        break;
      }
    }
    return lines;
  }

  public byte[] bytesOf(Line line) {
    return Arrays.copyOfRange(chunks.bytes, line.start(), line.end());
  }

  public boolean isValid(Line line) {
    return Utf8Check.firstInvalid(chunks.bytes, line.start(), line.end()) == line.end();
  }

  /** The offset of the row after this one. */
  public int after(Line line) {
    return Bytes.nextLine(chunks.bytes, line.end());
  }

  /** The number, from 1, of the line that starts at an offset. */
  public long lineNumber(int offset) {
    return 1L + LineCounter.count(chunks.bytes, offset, false);
  }

  /** Whether the file starts like UTF-16 or binary data, parts of which are valid UTF-8. */
  boolean isNotUtf8() {
    int end = Math.min(chunks.limit, 16);
    for (int at = 0; at < end; at++) {
      if (chunks.bytes[at] == 0) {
        return true;
      }
    }
    return end >= 2 && (chunks.bytes[0] & 0xFE) == 0xFE && (chunks.bytes[1] & 0xFE) == 0xFE;
  }
}
