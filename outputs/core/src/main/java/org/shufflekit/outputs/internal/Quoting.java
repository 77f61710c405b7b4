package org.shufflekit.outputs.internal;

import static org.shufflekit.keys.internal.Words.HIGH_BITS;
import static org.shufflekit.keys.internal.Words.ONES;

import java.util.Arrays;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.Words;

/** Quotes a cell that a reader would otherwise split, trim or misread. */
public final class Quoting {
  private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

  private final boolean wholeLines;
  // Of a longer delimiter, the first byte: a cell that ends in part of it would be misread too.
  private final byte delimiter;
  private final long delimiters;

  /** An empty delimiter stands for whole lines, in which only a line break is special. */
  public Quoting(byte[] delimiter) {
    this.wholeLines = delimiter.length == 0;
    this.delimiter = wholeLines ? (byte) '\n' : delimiter[0];
    this.delimiters = ONES * (this.delimiter & 0xFF);
  }

  /** Quotes the end of {@code out}, from {@code start}, if it needs it. */
  public void apply(ByteSink out, int start) {
    int end = out.length();
    byte[] bytes = out.reserve(Long.BYTES);
    if (end > start && mayNeedQuotes(bytes, start, end) && needsQuotes(bytes, start, end)) {
      quote(out, start);
    }
  }

  /** A quick test with no false negatives. It reads up to seven bytes past the end. */
  private boolean mayNeedQuotes(byte[] bytes, int start, int end) {
    long found = 0;
    int at = start;
    for (; end - at > Long.BYTES; at += Long.BYTES) {
      found |= suspects(Words.inside(bytes, at));
    }
    found |= suspects(Words.inside(bytes, at)) << ((Long.BYTES - (end - at)) << 3);
    return found != 0
        // As signed bytes, all that is not ASCII is below a space.
        || ((bytes[start] <= ' ' || bytes[end - 1] <= ' ') && wouldBeTrimmed(bytes, start, end));
  }

  /** High bits for delimiters, quotes and bytes up to CR; a borrow may also mark later bytes. */
  private long suspects(long word) {
    long delimited = word ^ delimiters;
    long quoted = word ^ ONES * '"';
    return (((delimited - ONES) & ~delimited)
            | ((quoted - ONES) & ~quoted)
            | ((word - ONES * ('\r' + 1)) & ~word))
        & HIGH_BITS;
  }

  private boolean needsQuotes(byte[] bytes, int start, int end) {
    for (int i = start; i < end; i++) {
      byte b = bytes[i];
      if (b == delimiter || b == '\n' || b == '\r' || (b == '"' && !wholeLines)) {
        return true;
      }
    }
    return !wholeLines && wouldBeTrimmed(bytes, start, end);
  }

  private static boolean wouldBeTrimmed(byte[] bytes, int start, int end) {
    return Blanks.leading(bytes, start, end) > 0
        || Blanks.trailing(bytes, start, end) > 0
        || (bytes[start] == BYTE_ORDER_MARK[0]
            && Arrays.equals(bytes, start, Math.min(end, start + 3), BYTE_ORDER_MARK, 0, 3));
  }

  private static void quote(ByteSink out, int start) {
    int end = out.length();
    int added = 2;
    for (int i = start; i < end; i++) {
      added += out.bytes()[i] == '"' ? 1 : 0;
    }
    byte[] bytes = out.reserve(added);
    int to = end + added;
    out.setLength(to);
    bytes[--to] = '"';
    for (int from = end - 1; from >= start; from--) {
      byte b = bytes[from];
      bytes[--to] = b;
      if (b == '"') {
        bytes[--to] = b;
      }
    }
    bytes[start] = '"';
  }
}
