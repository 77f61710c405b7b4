package org.shufflekit.keys.internal;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.EOFException;
import java.io.IOException;
import org.shufflekit.keys.EncodedKey;
import org.shufflekit.keys.KeyException;

/**
 * A key as Hadoop stores it; docs/key-format.md is the specification. Its second to ninth bytes are
 * always the first word of the ordered part, padded with zeros.
 */
public final class SerializedKey {
  /** Stands for all of a key's fields. */
  public static final int ALL_FIELDS = -1;

  /** Where the ordered part starts in {@link #bytes}. */
  public static final int START = 1;

  /** What every key has: one byte, and the first word. */
  static final int HEAD_BYTES = START + Long.BYTES;

  /** The first byte of a key whose header does not fit there. */
  private static final byte LONG_KEY = (byte) 0xFF;

  /** No key starts so. It tells the proper end of the keys from an end inside one. */
  private static final byte UNREAD = (byte) 0x80;

  /** A corrupt length can claim no more memory than this beyond the bytes that really follow. */
  private static final int READ_STEP = 1 << 16;

  private final ByteSink buffer = new ByteSink();
  private int orderedLength;

  public void write(EncodedKey key, DataOutput out) throws IOException {
    int ordered = key.orderedLength();
    int payload = key.payloadLength();
    int header = 2 * ordered + Integer.signum(payload);
    buffer.clear();
    if (header > Byte.MAX_VALUE) {
      buffer.write(LONG_KEY);
      buffer.write(key.bytes(), 0, Long.BYTES);
    }
    buffer.writeVarInt(header);
    buffer.write(key.bytes(), 0, ordered);
    if (ordered < Long.BYTES) {
      buffer.writeBigEndian(0, Long.BYTES - ordered);
    }
    if (payload > 0) {
      buffer.writeVarInt(payload);
      buffer.write(key.bytes(), ordered, payload);
    }
    // One call, because each write to Hadoop's sort buffer is costly.
    out.write(buffer.bytes(), 0, buffer.length());
  }

  /** Reads a key into {@link #bytes}: the ordered part, then the payload. */
  public void read(DataInput in) throws IOException {
    buffer.clear();
    // Reading the first byte by itself would cost another synchronized call.
    buffer.bytes()[0] = UNREAD;
    try {
      append(HEAD_BYTES, in);
      readRest(in);
    } catch (EOFException e) {
      if (buffer.length() == 0 && buffer.bytes()[0] == UNREAD) {
        throw e;
      }
      throw new KeyException("Invalid key: it is cut short", e);
    }
  }

  private void readRest(DataInput in) throws IOException {
    int header = buffer.bytes()[0];
    long firstWord = Words.inside(buffer.bytes(), START);
    if (header == LONG_KEY) {
      header = readLength(in);
      buffer.setLength(START);
    } else if (header < 0) {
      throw lengthOutOfRange();
    }
    orderedLength = header >>> 1;
    append(START + orderedLength - buffer.length(), in);
    if (firstWord != Words.keep(Words.inside(buffer.bytes(), START), Math.min(orderedLength, 8))) {
      throw KeyBytes.corrupt("it would not sort as its fields do");
    }
    buffer.setLength(START + orderedLength);
    if ((header & 1) != 0) {
      append(readLength(in), in);
    }
  }

  public byte[] bytes() {
    return buffer.bytes();
  }

  public int orderedLength() {
    return orderedLength;
  }

  public int payloadLength() {
    return buffer.length() - START - orderedLength;
  }

  private static int readLength(DataInput in) throws IOException {
    long length = 0;
    byte last = -1;
    for (int shift = 0; last < 0 && shift < 35; shift += 7) {
      last = in.readByte();
      length |= (last & 0x7FL) << shift;
    }
    if (last < 0 || length > Integer.MAX_VALUE) {
      throw lengthOutOfRange();
    }
    return (int) length;
  }

  private void append(int length, DataInput in) throws IOException {
    for (int left = length; left > 0; left -= READ_STEP) {
      int step = Math.min(left, READ_STEP);
      in.readFully(buffer.reserve(step), buffer.length(), step);
      buffer.setLength(buffer.length() + step);
    }
  }

  /** Of a key that lies in an array: its ordered part's start in the high half, and length. */
  static long orderedPart(byte[] bytes, int at, int size) {
    int header = size >= HEAD_BYTES ? bytes[at] : LONG_KEY;
    return header >= 0 && header >>> 1 < size
        ? (long) (at + START) << 32 | header >>> 1
        : longOrderedPart(header, bytes, at + HEAD_BYTES, size - HEAD_BYTES);
  }

  private static long longOrderedPart(int firstByte, byte[] bytes, int at, int size) {
    long header = 0;
    for (int used = 0; firstByte == LONG_KEY && used < size && used < 5; used++) {
      byte next = bytes[at + used];
      header |= (next & 0x7FL) << (7 * used);
      if (next >= 0) {
        if (header >>> 1 >= size - used) {
          break;
        }
        return (long) (at + used + 1) << 32 | header >>> 1;
      }
    }
    throw KeyBytes.truncated();
  }

  private static KeyException lengthOutOfRange() {
    return KeyBytes.corrupt("its length is out of range");
  }
}
