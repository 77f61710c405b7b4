package org.shufflekit.runs.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Slices of keys as longs, whose unsigned order is the order of the slices. Lengths and outcomes of
 * comparisons cannot be predicted, so this is arithmetic where branches would be plainer.
 */
final class KeyWords {
  /** Spare bytes at the end of an array that keep every read on the quick path. */
  static final int SLACK = 2 * Long.BYTES;

  private static final VarHandle LONG =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

  private KeyWords() {}

  /** The first eight of {@code length} bytes, padded with zeros. The length may be negative. */
  static long padded(byte[] bytes, int offset, int length) {

    // In two steps, since a shift by 64 would be no shift.
    int halfBits = Math.min(Math.max(length, 0), Long.BYTES) * 4;
    return word(bytes, offset) & ~(-1L >>> halfBits >>> halfBits);
  }

  private static long word(byte[] bytes, int offset) {
    return offset <= bytes.length - Long.BYTES
        ? (long) LONG.get(bytes, offset)
        : nearEnd(bytes, offset);
  }

  /** Negative exactly if the first unsigned pair of words is less than the second. */
  static long borrow(long high, long low, long otherHigh, long otherLow) {
    long fromLow = ((~low & otherLow) | (~(low ^ otherLow) & (low - otherLow))) >>> 63;
    return (~high & otherHigh) | (~(high ^ otherHigh) & (high - otherHigh - fromLow));
  }

  /** How many leading bytes two slices share, up to {@code most}. */
  static int shared(byte[] left, int leftOffset, byte[] right, int rightOffset, int most) {
    for (int done = 0; done < most; done += Long.BYTES) {
      long differing = word(left, leftOffset + done) ^ word(right, rightOffset + done);
      if (differing != 0) {
        return Math.min(most, done + (Long.numberOfLeadingZeros(differing) >>> 3));
      }
    }
    return most;
  }

  static boolean equal(byte[] left, int leftOffset, byte[] right, int rightOffset, int length) {
    if (length > 2 * Long.BYTES) {
      return Arrays.equals(
          left, leftOffset, leftOffset + length, right, rightOffset, rightOffset + length);
    }
    int rest = length - Long.BYTES;
    long first = padded(left, leftOffset, length) ^ padded(right, rightOffset, length);
    long second =
        padded(left, leftOffset + Long.BYTES, rest) ^ padded(right, rightOffset + Long.BYTES, rest);
    return (first | second) == 0;
  }

  private static long nearEnd(byte[] bytes, int offset) {
    long word = 0;
    for (int i = offset; i < bytes.length; i++) {
      word |= (bytes[i] & 0xFFL) << (56 - (i - offset) * Byte.SIZE);
    }
    return word;
  }
}
