package org.shufflekit.inputs.internal.cells;

import org.shufflekit.keys.internal.Words;

/** Plain integers, read eight digits at a time from a padded array. */
final class Digits {
  /** The result for anything but a plain integer. No such integer has this value. */
  static final long NONE = Long.MIN_VALUE;

  /** Any number of this many digits fits a long. */
  static final int MOST = 18;

  private Digits() {}

  /** The value of 1 to {@link #MOST} digits after an optional minus, or {@link #NONE}. */
  static long signed(byte[] bytes, int start, int end) {
    // Arithmetic in place of a branch, since signs are often as good as random.
    int minus = (((bytes[start] & 0xFF) ^ '-') - 1) >> 31;
    long value = unsigned(bytes, start - minus, end - start + minus);
    return value < 0 ? NONE : (value ^ minus) - minus;
  }

  /** The value of 1 to {@link #MOST} digits, or a negative number. */
  static long unsigned(byte[] bytes, int start, int count) {
    if (count <= 8) {
      return count <= 0 ? -1 : upToEight(bytes, start, count);
    }
    if (count > MOST) {
      return -1;
    }
    int lead = count - 8;
    long high = lead <= 8 ? upToEight(bytes, start, lead) : nineOrTen(bytes, start, lead);
    return join(high, upToEight(bytes, start + lead, 8));
  }

  private static long nineOrTen(byte[] bytes, int start, int count) {
    return join(upToEight(bytes, start, count - 8), upToEight(bytes, start + count - 8, 8));
  }

  private static long join(long high, long low) {
    return (high | low) < 0 ? -1 : high * 100_000_000 + low;
  }

  private static long upToEight(byte[] bytes, int start, int count) {
    // The shift drops what follows the digits, and puts zeros before them.
    long digits = (Words.inside(bytes, start) ^ ('0' * Words.ONES)) << (Long.SIZE - 8 * count);
    if ((((digits + 0x76 * Words.ONES) | digits) & Words.HIGH_BITS) != 0) {
      return -1;
    }
    long pairs = (digits * 10 + (digits >>> 8)) & 0x00FF00FF00FF00FFL;
    long fours = (pairs * 100 + (pairs >>> 16)) & 0x0000FFFF0000FFFFL;
    return (fours * 10_000 + (fours >>> 32)) & 0xFFFFFFFFL;
  }
}
