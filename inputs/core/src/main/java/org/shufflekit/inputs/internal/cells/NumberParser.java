package org.shufflekit.inputs.internal.cells;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.math.BigDecimal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.internal.Bytes;
import org.shufflekit.keys.DecimalWritable;

/** Reads numbers from a padded array. Each method returns null on success. */
final class NumberParser {
  private static final long HUGE_EXPONENT = 1L << 40;

  private final boolean decimalComma;
  private final byte point;
  private final int maxDigits;

  /** The last number in Java's own spelling, and how long it is with its exponent written out. */
  private byte[] plain = new byte[32];

  private int plainLength;
  private long writtenDigits;

  /** The result of {@link #parseLong}. */
  long longValue;

  /** The result of {@link #parseDouble}. */
  double doubleValue;

  NumberParser(boolean decimalComma, int maxDigits) {
    this.decimalComma = decimalComma;
    this.maxDigits = maxDigits;
    point = (byte) (decimalComma ? ',' : '.');
  }

  @Nullable Fault parseLong(byte[] bytes, int start, int end) {
    longValue = Digits.signed(bytes, start, end);
    return longValue != Digits.NONE ? null : parseSpelledLong(bytes, start, end);
  }

  @Nullable Fault parseDecimal(byte[] bytes, int start, int end, DecimalWritable into) {
    long whole = Digits.signed(bytes, start, end);
    if (whole != Digits.NONE && end - start <= maxDigits) {
      into.set(whole);
      return null;
    }
    return parseShortFraction(bytes, start, end, into) ? null : parseBig(bytes, start, end, into);
  }

  @Nullable Fault parseDouble(byte[] bytes, int start, int end) {
    Fault fault = normalize(bytes, start, end);
    if (fault != null) {
      return parseNonFinite(new String(bytes, start, end - start, UTF_8)) ? null : fault;
    }
    doubleValue = JavaDoubleParser.parseDouble(plain, 0, plainLength);
    return Double.isInfinite(doubleValue) ? Fault.OUT_OF_RANGE : null;
  }

  private boolean parseNonFinite(String text) {
    doubleValue =
        switch (text.toLowerCase(Locale.ROOT)) {
          case "nan" -> Double.NaN;
          case "infinity", "+infinity", "inf", "+inf" -> Double.POSITIVE_INFINITY;
          case "-infinity", "-inf" -> Double.NEGATIVE_INFINITY;
          default -> 0;
        };
    return !Double.isFinite(doubleValue);
  }

  private @Nullable Fault parseSpelledLong(byte[] bytes, int start, int end) {
    Fault fault = normalizeExact(bytes, start, end);
    if (fault != null) {
      return fault;
    }
    BigDecimal value = plainValue();
    try {
      longValue = value.longValueExact();
      return null;
    } catch (ArithmeticException e) {
      return value.stripTrailingZeros().scale() > 0 ? Fault.NOT_WHOLE : Fault.OUT_OF_RANGE;
    }
  }

  private boolean parseShortFraction(byte[] bytes, int start, int end, DecimalWritable into) {
    boolean negative = bytes[start] == '-';
    int first = negative ? start + 1 : start;
    if (end - first < 2 || end - first > Math.min(Digits.MOST + 1, maxDigits)) {
      return false;
    }
    long unscaled = 0;
    int scale = -1;
    for (int at = first; at < end; at++) {
      if (Bytes.isDigit(bytes[at])) {
        unscaled = unscaled * 10 + (bytes[at] - '0');
      } else if (bytes[at] == point && scale < 0) {
        scale = end - at - 1;
      } else {
        return false;
      }
    }
    if (scale >= 0) {
      into.set(negative ? -unscaled : unscaled, scale);
    }
    return scale >= 0;
  }

  private @Nullable Fault parseBig(byte[] bytes, int start, int end, DecimalWritable into) {
    Fault fault = normalizeExact(bytes, start, end);
    if (fault == null) {
      into.set(plainValue());
    }
    return fault;
  }

  private BigDecimal plainValue() {
    return new BigDecimal(new String(plain, 0, plainLength, US_ASCII));
  }

  private @Nullable Fault normalizeExact(byte[] bytes, int start, int end) {
    Fault fault = normalize(bytes, start, end);
    return fault == null && writtenDigits > maxDigits ? Fault.TOO_MANY_DIGITS : fault;
  }

  /** Checks the spelling, and copies it to {@link #plain} without grouping and with a full stop. */
  private @Nullable Fault normalize(byte[] bytes, int start, int end) {
    if (plain.length < end - start) {
      plain = new byte[end - start];
    }
    plainLength = 0;
    int first = copySign(bytes, start, end);
    int signLength = plainLength;
    int at = copyDigits(bytes, first, end);
    if (decimalComma && at > first && at - first <= 3 && bytes[first] != '0') {
      while (at + 4 <= end && bytes[at] == '.' && digitsEnd(bytes, at + 1, end) == at + 4) {
        at = copyDigits(bytes, at + 1, end);
      }
    }
    int wholeDigits = plainLength - signLength;
    int fractionDigits = 0;
    if (at < end && bytes[at] == point) {
      plain[plainLength++] = '.';
      fractionDigits = copyDigits(bytes, at + 1, end) - at - 1;
      at += 1 + fractionDigits;
    }
    long exponent = 0;
    if (at < end && (bytes[at] | 0x20) == 'e') {
      plain[plainLength++] = 'e';
      int digits = copySign(bytes, at + 1, end);
      int digitsEnd = copyDigits(bytes, digits, end);
      for (int i = digits; i < digitsEnd; i++) {
        exponent = Math.min(HUGE_EXPONENT, exponent * 10 + (bytes[i] - '0'));
      }
      exponent = bytes[digits - 1] == '-' ? -exponent : exponent;
      at = digitsEnd > digits ? digitsEnd : -1;
    }
    if (at != end || wholeDigits + fractionDigits == 0) {
      return misspelling(new String(bytes, start, end - start, UTF_8));
    }
    writtenDigits = Math.max(0, wholeDigits + exponent) + Math.max(0, fractionDigits - exponent);
    return null;
  }

  private Fault misspelling(String text) {
    if (!CellParser.looksLikeNumber(text)) {
      return Fault.NOT_A_NUMBER;
    }
    if (decimalComma) {
      return Fault.NOT_A_COMMA_NUMBER;
    }
    boolean grouped = text.indexOf('.') != text.lastIndexOf('.');
    return grouped || text.contains(",") ? Fault.COMMA_IN_NUMBER : Fault.NOT_A_NUMBER;
  }

  private int copySign(byte[] bytes, int at, int end) {
    if (at < end && (bytes[at] == '-' || bytes[at] == '+')) {
      plain[plainLength++] = bytes[at];
      return at + 1;
    }
    return at;
  }

  private int copyDigits(byte[] bytes, int start, int end) {
    int stop = digitsEnd(bytes, start, end);
    System.arraycopy(bytes, start, plain, plainLength, stop - start);
    plainLength += stop - start;
    return stop;
  }

  static int digitsEnd(byte[] bytes, int start, int end) {
    int at = start;
    while (at < end && Bytes.isDigit(bytes[at])) {
      at++;
    }
    return at;
  }
}
