package org.shufflekit.inputs.internal;

import static org.shufflekit.keys.internal.Words.HIGH_BITS;
import static org.shufflekit.keys.internal.Words.ONES;

import org.shufflekit.keys.internal.Words;

/** Tests on eight bytes at once. The array must reach {@link #PADDING} bytes past its content. */
public final class Bytes {
  public static final int PADDING = 16;

  private Bytes() {}

  /** A word of eight such bytes. */
  public static long repeat(int value) {
    return (value & 0xFF) * ONES;
  }

  /** Marks the first byte equal to the pattern's by its high bit. Later marks may be false. */
  public static long firstEqual(long word, long pattern) {
    long difference = word ^ pattern;
    return (difference - ONES) & ~difference & HIGH_BITS;
  }

  /** Marks the first byte below an ASCII bound by its high bit. Later marks may be false. */
  public static long firstBelow(long word, int bound) {
    return (word - bound * ONES) & ~word & HIGH_BITS;
  }

  /** The index of the first marked byte. */
  public static int index(long marks) {
    return Long.numberOfTrailingZeros(marks) >>> 3;
  }

  public static boolean isLineEnd(byte b) {
    return b == '\n' || b == '\r';
  }

  public static boolean isBlank(byte b) {
    return b == ' ' || b == '\t';
  }

  public static boolean isDigit(byte b) {
    return b >= '0' && b <= '9';
  }

  /** The offset of the next line end, which must exist. */
  public static int lineEnd(byte[] bytes, int from) {
    int at = from;
    while (true) {
      long marks = firstBelow(Words.inside(bytes, at), '\r' + 1);
      if (marks == 0) {
        at += Long.BYTES;
      } else {
        at += index(marks);
        if (isLineEnd(bytes[at])) {
          return at;
        }
        at++;
      }
    }
  }

  /** The offset of the line that follows a line end. */
  public static int nextLine(byte[] bytes, int lineEnd) {
    return bytes[lineEnd] == '\r' && bytes[lineEnd + 1] == '\n' ? lineEnd + 2 : lineEnd + 1;
  }
}
