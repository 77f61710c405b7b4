package org.shufflekit.keys.internal;

import org.shufflekit.keys.FieldType;

/**
 * The encoding of integers, and of the counts that enums, dates and times are made of. A {@code
 * mask} of all ones inverts the bytes. Readers trust a length that {@link KeyBytes} has checked.
 */
final class Numbers {
  private static final int MILLION = 1_000_000;

  /** Keeps the first byte of a fraction apart from the single zero that means none. */
  private static final int FRACTION_BIAS = 0x100;

  private Numbers() {}

  static void writeInteger(long value, int mask, ByteSink out) {
    byte[] bytes = out.reserve(9);
    int at = out.length();
    if (value >= 0 && value <= Tags.LARGEST_IN_TAG) {
      bytes[at] = (byte) ((Tags.ZERO + value) ^ mask);
      out.setLength(at + 1);
      return;
    }
    int width = (71 - Long.numberOfLeadingZeros((value ^ (value >> 63)) | 1)) >>> 3;
    int tag = value < 0 ? Tags.ZERO - width : Tags.ZERO + Tags.LARGEST_IN_TAG + width;
    bytes[at] = (byte) (tag ^ mask);
    Words.putBig(bytes, at + 1, width, value ^ mask);
    out.setLength(at + 1 + width);
  }

  /** Reads an integer as it was before {@code mask} inverted it; its own tag tells the mask. */
  static long readInteger(byte[] bytes, int at) {
    byte tag = bytes[at];
    int width = Tags.fixedLength(tag) - 1;
    int step = Tags.ascending(tag) - Tags.ZERO;
    if (width == 0) {
      return step;
    }
    long sign = step >> 31;
    return Words.unsigned(bytes, at + 1, width, Tags.mask(tag) ^ sign) ^ sign;
  }

  /** Returns the end of an integer inside another field. */
  static int skipInteger(byte[] bytes, int at, int end) {
    if (at >= end || Tags.type(bytes[at]) != FieldType.LONG) {
      throw KeyBytes.corrupt("a number is missing");
    }
    return KeyBytes.within(at + Tags.fixedLength(bytes[at]), end);
  }

  static void writeCount(int usualTag, long count, int mask, ByteSink out) {
    int bits = 8 * Tags.usualWidth(usualTag);
    if (count >>> bits == 0) {
      out.writeBigEndian(((long) usualTag << bits | count) ^ mask, 1 + bits / 8);
    } else {
      out.write((usualTag + Long.signum(count)) ^ mask);
      writeInteger(count, mask, out);
    }
  }

  static long readCount(int usualTag, byte[] bytes, int at) {
    return Tags.ascending(bytes[at]) == usualTag
        ? Words.unsigned(bytes, at + 1, Tags.usualWidth(usualTag), Tags.mask(bytes[at]))
        : readInteger(bytes, at + 1);
  }

  static int skipCount(int usualTag, byte[] bytes, int at, int end) {
    return Tags.ascending(bytes[at]) == usualTag
        ? KeyBytes.within(at + 1 + Tags.usualWidth(usualTag), end)
        : skipInteger(bytes, at + 1, end);
  }

  /** Writes a fraction of a second: one byte if none, two if whole milliseconds, else five. */
  static void writeFraction(int nanos, int mask, ByteSink out) {
    if (nanos == 0) {
      out.write(mask);
      return;
    }
    int finer = nanos % MILLION;
    out.writeBigEndian((FRACTION_BIAS + nanos / MILLION * 2 + Integer.signum(finer)) ^ mask, 2);
    if (finer != 0) {
      out.writeBigEndian(finer ^ mask, 3);
    }
  }

  static int readFraction(byte[] bytes, int at, int mask) {
    if (bytes[at] == mask) {
      return 0;
    }
    long head = Words.unsigned(bytes, at, 2, mask) - FRACTION_BIAS;
    long finer = (head & 1) == 0 ? 0 : Words.unsigned(bytes, at + 2, 3, mask);
    if (head >= 2000 || finer >= MILLION) {
      throw KeyBytes.corrupt("a fraction of a second is out of range");
    }
    return (int) (head / 2 * MILLION + finer);
  }

  static int skipFraction(byte[] bytes, int at, int end, int mask) {
    KeyBytes.within(at + 1, end);
    if (bytes[at] == mask) {
      return at + 1;
    }
    KeyBytes.within(at + 2, end);
    return ((bytes[at + 1] ^ mask) & 1) == 0 ? at + 2 : KeyBytes.within(at + 5, end);
  }
}
