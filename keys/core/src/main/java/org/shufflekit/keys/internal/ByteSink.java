package org.shufflekit.keys.internal;

import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;

/** A growing byte array that is cheap to write to and to reuse. */
public final class ByteSink extends OutputStream implements DataOutput {
  private static final int MAX_CAPACITY = Integer.MAX_VALUE - 16;

  private byte[] bytes = new byte[64];
  private int length;

  /** The backing array, which a later write may replace. */
  public byte[] bytes() {
    return bytes;
  }

  public int length() {
    return length;
  }

  public void clear() {
    length = 0;
  }

  /** Drops bytes, or takes in those that the caller put into {@link #reserve}d room. */
  public void setLength(int length) {
    this.length = length;
  }

  /** Returns the backing array, with room for {@code more} bytes. The length is unchanged. */
  public byte[] reserve(int more) {
    if (more > bytes.length - length) {
      grow(more);
    }
    return bytes;
  }

  private void grow(int more) {
    long needed = (long) length + more;
    if (needed > MAX_CAPACITY) {
      throw new IllegalStateException("Cannot hold " + needed + " bytes in one buffer");
    }
    bytes = Arrays.copyOf(bytes, (int) Math.min(MAX_CAPACITY, Math.max(needed, 2L * bytes.length)));
  }

  @Override
  public void write(int value) {
    reserve(1)[length++] = (byte) value;
  }

  @Override
  public void write(byte[] source) {
    write(source, 0, source.length);
  }

  @Override
  public void write(byte[] source, int offset, int count) {
    System.arraycopy(source, offset, reserve(count), length, count);
    length += count;
  }

  /** Writes an unsigned number, seven bits to a byte, lowest first. */
  public void writeVarInt(int value) {
    if ((value & ~0x7F) == 0) {
      write(value);
    } else {
      writeSevenBitGroups(Integer.toUnsignedLong(value));
    }
  }

  /** Writes a signed number in zigzag form, so that small magnitudes take few bytes. */
  public void writeVarLong(long value) {
    writeSevenBitGroups((value << 1) ^ (value >> 63));
  }

  private void writeSevenBitGroups(long bits) {
    byte[] target = reserve(10);
    int at = length;
    for (; (bits & ~0x7FL) != 0; bits >>>= 7) {
      target[at++] = (byte) (bits | 0x80);
    }
    target[at] = (byte) bits;
    length = at + 1;
  }

  /** Writes the low {@code width} bytes of a number, from 1 to 8, highest first. */
  void writeBigEndian(long number, int width) {
    Words.putBig(reserve(8), length, width, number);
    length += width;
  }

  @Override
  public void writeBoolean(boolean value) {
    write(value ? 1 : 0);
  }

  @Override
  public void writeByte(int value) {
    write(value);
  }

  @Override
  public void writeShort(int value) {
    writeBigEndian(value, 2);
  }

  @Override
  public void writeChar(int value) {
    writeBigEndian(value, 2);
  }

  @Override
  public void writeInt(int value) {
    writeBigEndian(value, 4);
  }

  @Override
  public void writeLong(long value) {
    writeBigEndian(value, 8);
  }

  @Override
  public void writeFloat(float value) {
    writeInt(Float.floatToIntBits(value));
  }

  @Override
  public void writeDouble(double value) {
    writeLong(Double.doubleToLongBits(value));
  }

  @Override
  public void writeBytes(String text) {
    for (int i = 0; i < text.length(); i++) {
      write(text.charAt(i));
    }
  }

  @Override
  public void writeChars(String text) {
    for (int i = 0; i < text.length(); i++) {
      writeChar(text.charAt(i));
    }
  }

  @Override
  public void writeUTF(String text) {
    try {
      new DataOutputStream(this).writeUTF(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
