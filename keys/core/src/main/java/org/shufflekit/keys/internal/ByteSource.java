package org.shufflekit.keys.internal;

import java.io.DataInput;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads a slice of a byte array. Reading a value past the slice's end throws an {@link
 * UncheckedIOException}.
 */
public final class ByteSource extends InputStream implements DataInput {
  private byte[] bytes = new byte[0];
  private int position;
  private int end;

  public ByteSource wrap(byte[] bytes, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    this.bytes = bytes;
    position = offset;
    end = offset + length;
    return this;
  }

  /** The index in the wrapped array of the next byte. */
  public int position() {
    return position;
  }

  public int remaining() {
    return end - position;
  }

  /** Reads what {@link ByteSink#writeVarInt} wrote. */
  public int readVarInt() {
    byte first = readByte();
    return first >= 0 ? first : (int) readSevenBitGroups(first, 32);
  }

  /** Reads what {@link ByteSink#writeVarLong} wrote. */
  public long readVarLong() {
    byte first = readByte();
    long bits = first >= 0 ? first : readSevenBitGroups(first, 64);
    return (bits >>> 1) ^ -(bits & 1);
  }

  private long readSevenBitGroups(byte first, int maxBits) {
    long bits = first & 0x7F;
    for (int shift = 7; shift < maxBits; shift += 7) {
      byte next = readByte();
      bits |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return bits;
      }
    }
    throw new UncheckedIOException(new IOException("Invalid number: over " + maxBits + " bits"));
  }

  private int take(int count) {
    if (count > remaining()) {
      throw tooShort(count);
    }
    position += count;
    return position - count;
  }

  private UncheckedIOException tooShort(int count) {
    return new UncheckedIOException(
        new EOFException("Cannot read " + count + " bytes: " + remaining() + " are left"));
  }

  private long readBigEndian(int width) {
    return Words.unsigned(bytes, take(width), width, 0);
  }

  @Override
  public int read() {
    return position < end ? bytes[position++] & 0xFF : -1;
  }

  @Override
  public int read(byte[] target, int offset, int length) {
    int count = Math.min(length, remaining());
    readFully(target, offset, count);
    return count == 0 && length > 0 ? -1 : count;
  }

  @Override
  public int available() {
    return remaining();
  }

  @Override
  public void readFully(byte[] target) {
    readFully(target, 0, target.length);
  }

  @Override
  public void readFully(byte[] target, int offset, int length) {
    System.arraycopy(bytes, take(length), target, offset, length);
  }

  @Override
  public int skipBytes(int count) {
    int skipped = Math.max(0, Math.min(count, remaining()));
    position += skipped;
    return skipped;
  }

  @Override
  public boolean readBoolean() {
    return readByte() != 0;
  }

  @Override
  public byte readByte() {
    return bytes[take(1)];
  }

  @Override
  public int readUnsignedByte() {
    return readByte() & 0xFF;
  }

  @Override
  public short readShort() {
    return (short) readBigEndian(2);
  }

  @Override
  public int readUnsignedShort() {
    return (int) readBigEndian(2);
  }

  @Override
  public char readChar() {
    return (char) readBigEndian(2);
  }

  @Override
  public int readInt() {
    return (int) readBigEndian(4);
  }

  @Override
  public long readLong() {
    return readBigEndian(8);
  }

  @Override
  public float readFloat() {
    return Float.intBitsToFloat(readInt());
  }

  @Override
  public double readDouble() {
    return Double.longBitsToDouble(readLong());
  }

  @Override
  public @Nullable String readLine() {
    if (position == end) {
      return null;
    }
    StringBuilder line = new StringBuilder();
    int next = read();
    for (; next >= 0 && next != '\n' && next != '\r'; next = read()) {
      line.append((char) next);
    }
    if (next == '\r' && position < end && bytes[position] == '\n') {
      position++;
    }
    return line.toString();
  }

  @Override
  public String readUTF() {
    try {
      return DataInputStream.readUTF(this);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
