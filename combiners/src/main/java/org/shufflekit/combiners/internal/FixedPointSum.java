package org.shufflekit.combiners.internal;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.ByteSource;

/**
 * An exact sum of any finite doubles, as a multiple of the smallest one. Its signed 32-bit digits
 * sit in longs, so carries can wait.
 */
final class FixedPointSum {
  // Doubles span 2,098 bits, and adding 2^63 of them takes 63 more.
  private static final int DIGITS = 69;
  static final int BYTES = 40 + 8 * DIGITS;

  private static final int UNIT_EXPONENT = 1074;
  private static final int ADDS_PER_CARRY = 1 << 20;
  private static final long DIGIT_MASK = 0xFFFF_FFFFL;

  private final long[] digits = new long[DIGITS];
  private int adds;

  void add(double value) {
    long bits = Double.doubleToRawLongBits(value);
    int exponent = (int) (bits >>> 52) & 0x7FF;
    long mantissa = (bits & ((1L << 52) - 1)) | (exponent == 0 ? 0 : 1L << 52);
    int position = Math.max(exponent - 1, 0);
    int digit = position / 32;
    int shift = position % 32;
    long sign = bits < 0 ? -1 : 1;
    long upper = mantissa >>> (32 - shift);
    digits[digit] += sign * ((mantissa << shift) & DIGIT_MASK);
    digits[digit + 1] += sign * (upper & DIGIT_MASK);
    digits[digit + 2] += sign * (upper >>> 32);
    if (++adds == ADDS_PER_CARRY) {
      carry();
    }
  }

  void merge(ByteSource partial) throws IOException {
    int end = partial.readVarInt();
    for (int i = partial.readVarInt(); i < end; i++) {
      digits[i] += partial.readInt();
    }
    carry();
  }

  void write(ByteSink partial) {
    carry();
    int end = DIGITS;
    while (end > 0 && digits[end - 1] == 0) {
      end--;
    }
    int start = 0;
    while (start < end && digits[start] == 0) {
      start++;
    }
    partial.writeVarInt(end);
    partial.writeVarInt(start);
    for (int i = start; i < end; i++) {
      partial.writeInt((int) digits[i]);
    }
  }

  BigDecimal toBigDecimal() {
    BigInteger units = BigInteger.ZERO;
    for (int i = DIGITS - 1; i >= 0; i--) {
      units = units.shiftLeft(32).add(BigInteger.valueOf(digits[i]));
    }
    if (units.signum() == 0) {
      return BigDecimal.ZERO;
    }
    int zeros = Math.min(units.getLowestSetBit(), UNIT_EXPONENT);
    int scale = UNIT_EXPONENT - zeros;
    return new BigDecimal(
        units.shiftRight(zeros).multiply(BigInteger.valueOf(5).pow(scale)), scale);
  }

  /** Leaves every digit in the range of an int, so a negative sum is as short as a positive one. */
  private void carry() {
    long carried = 0;
    for (int i = 0; i < DIGITS; i++) {
      long total = digits[i] + carried;
      digits[i] = (int) total;
      carried = (total - digits[i]) >> 32;
    }
    adds = 0;
  }
}
