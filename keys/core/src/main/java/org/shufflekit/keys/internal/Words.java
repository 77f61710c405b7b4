package org.shufflekit.keys.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads and writes byte arrays eight bytes at a time. */
public final class Words {
  public static final long ONES = 0x0101010101010101L;
  public static final long HIGH_BITS = 0x8080808080808080L;

  private static final VarHandle LITTLE =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private Words() {}

  /** The eight bytes at {@code at}, first byte lowest. Those past the array's end are zero. */
  public static long little(byte[] bytes, int at) {
    return at <= bytes.length - 8 ? inside(bytes, at) : lastBytes(bytes, at);
  }

  /** As {@link #little}, for a caller that knows all eight bytes to be inside the array. */
  public static long inside(byte[] bytes, int at) {
    return (long) LITTLE.get(bytes, at);
  }

  /** The eight bytes at {@code at}, first byte highest. Those past the array's end are zero. */
  public static long big(byte[] bytes, int at) {
    return Long.reverseBytes(little(bytes, at));
  }

  /** The unsigned big-endian number in {@code width} bytes, from 1 to 8. */
  static long unsigned(byte[] bytes, int at, int width, long mask) {
    return (big(bytes, at) ^ mask) >>> (64 - 8 * width);
  }

  /** Overwrites eight bytes, all inside the array. */
  public static void putLittle(byte[] bytes, int at, long word) {
    LITTLE.set(bytes, at, word);
  }

  /** Puts the low {@code width} bytes of a number, highest first. Overwrites eight bytes. */
  static void putBig(byte[] bytes, int at, int width, long number) {
    LITTLE.set(bytes, at, Long.reverseBytes(number << (64 - 8 * width)));
  }

  /** Clears all but the lowest {@code count} bytes, from 0 to 8. */
  public static long keep(long word, int count) {
    // In two steps, since a shift by 64 would be no shift.
    return word & ~(-1L << (4 * count) << (4 * count));
  }

  /** The index of the lowest zero byte, or 8. */
  static int firstZero(long word) {
    return Long.numberOfTrailingZeros((word - ONES) & ~word & HIGH_BITS) >>> 3;
  }

  private static long lastBytes(byte[] bytes, int at) {
    int last = bytes.length - 8;
    if (last >= 0 && at < bytes.length) {
      return inside(bytes, last) >>> (8 * (at - last));
    }
    long word = 0;
    for (int i = bytes.length - 1; i >= at; i--) {
      word = word << 8 | (bytes[i] & 0xFF);
    }
    return word;
  }
}
