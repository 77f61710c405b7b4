package org.shufflekit.runs.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Slices of keys as longs, whose unsigned order is the order of the slices. */
final class KeyWords {
  /** The key bytes in a {@link #counted} word. */
  static final int COUNTED_BYTES = 7;

  private static final VarHandle LONG =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

  private KeyWords() {}

  /** The first eight of {@code length} bytes, padded with zeros. */
  static long padded(byte[] bytes, int offset, int length) {
    if (offset > bytes.length - Long.BYTES) {
      return nearEnd(bytes, offset, length);
    }
    long word = (long) LONG.get(bytes, offset);
    return length >= Long.BYTES ? word : word & ~(-1L >>> (Math.max(length, 0) * Byte.SIZE));
  }

  /**
   * Seven bytes, then how many are left, up to eight. So equal words tell, with no look at the
   * keys, whether those are equal or go on.
   */
  static long counted(byte[] bytes, int offset, int length) {
    int left = Math.min(Math.max(length, 0), Long.BYTES);
    return (padded(bytes, offset, left) & ~0xFFL) | left;
  }

  static boolean goesOn(long counted) {
    return (counted & 0xFF) == Long.BYTES;
  }

  private static long nearEnd(byte[] bytes, int offset, int length) {
    long word = 0;
    for (int i = 0; i < Math.min(length, Long.BYTES); i++) {
      word |= (bytes[offset + i] & 0xFFL) << (56 - i * Byte.SIZE);
    }
    return word;
  }
}
