package org.shufflekit.inputs.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.shufflekit.inputs.internal.Bytes;
import org.shufflekit.keys.internal.Words;
import org.shufflekit.outputs.internal.Blanks;

/** RFC 4180, with blanks allowed around cells, and quotes ordinary inside an unquoted one. */
public final class DelimitedSplitter extends Splitter {
  private static final long QUOTES = Bytes.repeat('"');

  private final byte[] delimiter;
  private final int delimiterLength;
  private final byte lead;
  private final long leads;

  public DelimitedSplitter(char delimiter, int keep) {
    super(keep);
    this.delimiter = String.valueOf(delimiter).getBytes(UTF_8);
    delimiterLength = this.delimiter.length;
    lead = this.delimiter[0];
    leads = Bytes.repeat(lead);
  }

  @Override
  public boolean split(byte[] bytes, int from, int limit) {
    breaks = 0;
    escaped = false;
    malformed = false;
    int at = from;
    int cells = 0;
    int nonEmpty = 0;
    while (true) {
      // As signed bytes, all that is not ASCII is below a space.
      if (bytes[at] <= ' ') {
        at = afterPadding(bytes, at);
      }
      int start = at;
      int end;
      if (bytes[at] == '"') {
        end = closingQuote(bytes, ++start, limit);
        if (end < 0) {
          return false;
        }
        at = endsCell(bytes, end + 1) ? end + 1 : afterQuote(bytes, end + 1);
      } else {
        at = cellEnd(bytes, at);
        end = at > start && bytes[at - 1] <= ' ' ? Blanks.trimEnd(bytes, start, at) : at;
      }
      store(cells++, start, end);
      nonEmpty = end > start ? cells : nonEmpty;
      if (bytes[at] != lead) {
        break;
      }
      at += delimiterLength;
    }
    count = cells;
    filled = nonEmpty;
    rowEnd = at;
    return true;
  }

  private int afterPadding(byte[] bytes, int from) {
    int at = from;
    while (true) {
      int blank = Blanks.leading(bytes, at, bytes.length);
      if (blank == 0 || endsCell(bytes, at)) {
        return at;
      }
      at += blank;
    }
  }

  private int cellEnd(byte[] bytes, int from) {
    int at = from;
    while (true) {
      long word = Words.inside(bytes, at);
      long marks = Bytes.firstEqual(word, leads) | Bytes.firstBelow(word, '\r' + 1);
      if (marks == 0) {
        at += Long.BYTES;
      } else {
        at += Bytes.index(marks);
        if (endsCell(bytes, at)) {
          return at;
        }
        at++;
      }
    }
  }

  private boolean endsCell(byte[] bytes, int at) {
    byte b = bytes[at];
    return b == lead ? delimiterLength == 1 || isLongDelimiter(bytes, at) : Bytes.isLineEnd(b);
  }

  private boolean isLongDelimiter(byte[] bytes, int at) {
    return Arrays.equals(bytes, at, at + delimiterLength, delimiter, 0, delimiterLength);
  }

  /** The offset of the quote that closes a cell, or -1 if there is none before the limit. */
  private int closingQuote(byte[] bytes, int from, int limit) {
    int at = from;
    while (at < limit) {
      long word = Words.inside(bytes, at);
      long marks = Bytes.firstEqual(word, QUOTES) | Bytes.firstBelow(word, '\r' + 1);
      if (marks == 0) {
        at += Long.BYTES;
      } else {
        at += Bytes.index(marks);
        if (bytes[at] == '"' && bytes[at + 1] != '"') {
          return at;
        }
        at = passInsideQuotes(bytes, at);
      }
    }
    return -1;
  }

  private int passInsideQuotes(byte[] bytes, int at) {
    if (bytes[at] == '"') {
      escaped = true;
      return at + 2;
    }
    if (!Bytes.isLineEnd(bytes[at])) {
      return at + 1;
    }
    breaks++;
    lastLineStart = Bytes.nextLine(bytes, at);
    return lastLineStart;
  }

  private int afterQuote(byte[] bytes, int from) {
    int at = afterPadding(bytes, from);
    int end = cellEnd(bytes, at);
    malformed |= end > at;
    return end;
  }
}
