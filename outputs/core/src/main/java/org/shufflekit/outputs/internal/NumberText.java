package org.shufflekit.outputs.internal;

import java.math.BigDecimal;
import org.shufflekit.keys.DecimalWritable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.Words;

/** Prints numbers in plain notation, without trailing zeros. */
final class NumberText {
  private static final long ASCII_ZEROS = 0x3030303030303030L;
  private static final int E8 = 100_000_000;
  private static final int MAX_COMPACT_SCALE = 18;

  private NumberText() {}

  static void appendLong(long value, ByteSink out) {
    int at = out.length();
    byte[] bytes = out.reserve(32);
    if (value < 0) {
      bytes[at++] = '-';
    }
    if (value > -E8 && value < E8) {
      out.setLength(putLeading((int) Math.abs(value), bytes, at));
    } else {
      out.setLength(putLarge(value, bytes, at));
    }
  }

  static void appendDecimal(DecimalWritable value, ByteSink out) {
    if (!value.isCompact() || value.scale() < 0 || value.scale() > MAX_COMPACT_SCALE) {
      appendAscii(value.toString(), out);
      return;
    }
    long unscaled = value.unscaled();
    int scale = value.scale();
    for (; scale > 0 && unscaled % 10 == 0; scale--) {
      unscaled /= 10;
    }
    if (scale == 0) {
      appendLong(unscaled, out);
      return;
    }
    long one = 1;
    for (int i = 0; i < scale; i++) {
      one *= 10;
    }
    if (unscaled < 0) {
      out.write('-');
    }
    appendLong(Math.abs(unscaled / one), out);
    // Adding one keeps the fraction's leading zeros; its digit then makes way for the point.
    int point = out.length();
    appendLong(one + Math.abs(unscaled % one), out);
    out.bytes()[point] = '.';
  }

  /** Appends a float or double, given the text that Java makes of it. */
  static void appendFloating(StringBuilder javaText, ByteSink out) {
    int length = javaText.length();
    if (javaText.indexOf("E") >= 0) {
      appendAscii(new BigDecimal(javaText.toString()).stripTrailingZeros().toPlainString(), out);
    } else if ("-0.0".contentEquals(javaText)) {
      out.write('0');
    } else {
      int end = length;
      while (javaText.charAt(end - 1) == '0') {
        end--;
      }
      javaText.setLength(javaText.charAt(end - 1) == '.' ? end - 1 : end);
      appendAscii(javaText, out);
    }
  }

  static void appendAscii(CharSequence text, ByteSink out) {
    int at = out.length();
    byte[] bytes = out.reserve(text.length());
    for (int i = 0; i < text.length(); i++) {
      bytes[at + i] = (byte) text.charAt(i);
    }
    out.setLength(at + text.length());
  }

  private static int putLarge(long value, byte[] bytes, int at) {
    // Dividing before taking the magnitude keeps Long.MIN_VALUE in range.
    long high = Math.abs(value / E8);
    int end =
        high < E8
            ? putLeading((int) high, bytes, at)
            : putEight((int) (high % E8), bytes, putLeading((int) (high / E8), bytes, at));
    return putEight((int) Math.abs(value % E8), bytes, end);
  }

  private static int putLeading(int value, byte[] bytes, int at) {
    long digits = eightDigits(value);
    int zeros = Long.numberOfTrailingZeros(digits | 1L << 56) >>> 3;
    Words.putLittle(bytes, at, (digits | ASCII_ZEROS) >>> (zeros << 3));
    return at + 8 - zeros;
  }

  private static int putEight(int value, byte[] bytes, int at) {
    Words.putLittle(bytes, at, eightDigits(value) | ASCII_ZEROS);
    return at + 8;
  }

  /** One digit per byte, the most significant in the lowest. Each step halves every lane. */
  private static long eightDigits(int value) {
    long fours = value / 10_000 | (long) (value % 10_000) << 32;
    long hundreds = ((fours * 5243) >>> 19) & 0x0000007F0000007FL; // x / 100, for x < 10,000
    long twos = hundreds | (fours - hundreds * 100) << 16;
    long tens = ((twos * 103) >>> 10) & 0x000F000F000F000FL; // x / 10, for x < 100
    return tens | (twos - tens * 10) << 8;
  }
}
