package org.shufflekit.runs.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * A record in a buffer or a block: the lengths of key and value, then their bytes. Lengths below
 * 128 take a byte each; otherwise a marker byte is followed by two ints.
 */
final class Frames {
  private static final VarHandle INT =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);
  private static final int SHORT_HEADER = 2;
  private static final int LONG_HEADER = 9;

  private Frames() {}

  static int size(int keyLength, int valueLength) {
    return ((keyLength | valueLength) < 128 ? SHORT_HEADER : LONG_HEADER) + keyLength + valueLength;
  }

  /** Returns where the key goes. */
  static int writeHeader(byte[] bytes, int at, int keyLength, int valueLength) {
    if ((keyLength | valueLength) < 128) {
      bytes[at] = (byte) keyLength;
      bytes[at + 1] = (byte) valueLength;
      return at + SHORT_HEADER;
    }
    bytes[at] = -1;
    INT.set(bytes, at + 1, keyLength);
    INT.set(bytes, at + 5, valueLength);
    return at + LONG_HEADER;
  }

  static int keyOffset(byte[] bytes, int at) {
    return at + (bytes[at] >= 0 ? SHORT_HEADER : LONG_HEADER);
  }

  static int keyLength(byte[] bytes, int at) {
    return bytes[at] >= 0 ? bytes[at] : (int) INT.get(bytes, at + 1);
  }

  static int valueLength(byte[] bytes, int at) {
    return bytes[at] >= 0 ? bytes[at + 1] : (int) INT.get(bytes, at + 5);
  }
}
