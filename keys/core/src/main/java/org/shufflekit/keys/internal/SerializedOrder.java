package org.shufflekit.keys.internal;

import static org.shufflekit.keys.internal.SerializedKey.HEAD_BYTES;

/** Compares {@link SerializedKey}s where they lie. */
public final class SerializedOrder {
  private SerializedOrder() {}

  /**
   * Compares whole keys. Most pairs in a sort differ in their first word, and the header is not
   * looked at for those: a branch on it would wait for memory, and slow the sort.
   */
  public static int compare(
      byte[] left, int leftAt, int leftSize, byte[] right, int rightAt, int rightSize) {
    if (leftSize < HEAD_BYTES || rightSize < HEAD_BYTES) {
      throw KeyBytes.truncated();
    }
    long a = Words.inside(left, leftAt + 1);
    long b = Words.inside(right, rightAt + 1);
    if (a != b) {
      return order(a, b);
    }
    // The header of a long key gives a negative length here.
    int leftLength = left[leftAt] >> 1;
    int rightLength = right[rightAt] >> 1;
    if ((leftLength | rightLength) < 0 || leftLength >= leftSize || rightLength >= rightSize) {
      return compareFields(
          left, leftAt, leftSize, right, rightAt, rightSize, SerializedKey.ALL_FIELDS);
    }
    a = Words.little(left, leftAt + HEAD_BYTES);
    b = Words.little(right, rightAt + HEAD_BYTES);
    int same = 8 + (Long.numberOfTrailingZeros(a ^ b) >>> 3);
    return a != b && same < Math.min(leftLength, rightLength)
        ? order(a, b)
        : KeyBytes.compare(
            left,
            leftAt + HEAD_BYTES,
            leftLength - 8,
            right,
            rightAt + HEAD_BYTES,
            rightLength - 8);
  }

  /** Of two little-endian words that differ. */
  private static int order(long a, long b) {
    return Long.reverseBytes(a) + Long.MIN_VALUE < Long.reverseBytes(b) + Long.MIN_VALUE ? -1 : 1;
  }

  /** Compares some leading fields, or {@link SerializedKey#ALL_FIELDS}. */
  static int compareFields(
      byte[] left, int leftAt, int leftSize, byte[] right, int rightAt, int rightSize, int fields) {
    long a = SerializedKey.orderedPart(left, leftAt, leftSize);
    long b = SerializedKey.orderedPart(right, rightAt, rightSize);
    int leftStart = (int) (a >>> 32);
    int leftLength = (int) a;
    int rightLength = (int) b;
    if (fields != SerializedKey.ALL_FIELDS) {
      // Fields are prefix-free, so the left key's boundary serves for both.
      leftLength = KeyBytes.prefixLength(left, leftStart, leftLength, fields);
      rightLength = Math.min(rightLength, leftLength);
    }
    return KeyBytes.compare(left, leftStart, leftLength, right, (int) (b >>> 32), rightLength);
  }
}
