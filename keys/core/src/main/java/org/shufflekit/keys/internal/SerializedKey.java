package org.shufflekit.keys.internal;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.EOFException;
import java.io.IOException;
import org.shufflekit.keys.EncodedKey;
import org.shufflekit.keys.KeyException;

/**
 * A key as Hadoop stores it: a varint of twice the ordered part's length, plus one if there is a
 * payload; the ordered part; then any payload, after a varint of its length.
 */
public final class SerializedKey {
  /** Stands for all of a key's fields. */
  public static final int ALL_FIELDS = -1;

  /** A corrupt length can claim no more memory than this beyond the bytes that really follow. */
  private static final int READ_STEP = 1 << 16;

  private final ByteSink buffer = new ByteSink();
  private int orderedLength;

  public void write(EncodedKey key, DataOutput out) throws IOException {
    int ordered = key.orderedLength();
    int payload = key.payloadLength();
    buffer.clear();
    buffer.writeVarInt(2 * ordered + Integer.signum(payload));
    buffer.write(key.bytes(), 0, ordered);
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
    byte first = in.readByte();
    try {
      int header = readLength(first, in);
      orderedLength = header >>> 1;
      append(orderedLength, in);
      if ((header & 1) != 0) {
        append(readLength(in.readByte(), in), in);
      }
    } catch (EOFException e) {
      throw new KeyException("Invalid key: it is cut short", e);
    }
  }

  public byte[] bytes() {
    return buffer.bytes();
  }

  public int orderedLength() {
    return orderedLength;
  }

  public int payloadLength() {
    return buffer.length() - orderedLength;
  }

  private static int readLength(byte first, DataInput in) throws IOException {
    long length = first & 0x7F;
    byte last = first;
    for (int shift = 7; last < 0 && shift < 35; shift += 7) {
      last = in.readByte();
      length |= (last & 0x7FL) << shift;
    }
    if (last < 0 || length > Integer.MAX_VALUE) {
      throw KeyBytes.corrupt("its length is out of range");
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

  /**
   * Compares the first {@code fields} fields of two serialized keys. Most pairs in a sort differ in
   * their first sixteen bytes, which are loaded without waiting for the headers.
   */
  public static int compare(
      byte[] left, int leftAt, int leftSize, byte[] right, int rightAt, int rightSize, int fields) {
    if (leftAt < left.length - 16 && rightAt < right.length - 16) {
      long a = Words.inside(left, leftAt + 1);
      long b = Words.inside(right, rightAt + 1);
      int same = 0;
      if (a == b) {
        a = Words.inside(left, leftAt + 9);
        b = Words.inside(right, rightAt + 9);
        same = 8;
      }
      same += Long.numberOfTrailingZeros(a ^ b) >>> 3;
      // The header of a long key gives a negative length here.
      int leftLength = left[leftAt] >> 1;
      int rightLength = right[rightAt] >> 1;
      boolean inBoth = same < leftLength && same < rightLength;
      if (a != b && inBoth && leftLength < leftSize && rightLength < rightSize) {
        boolean differ =
            fields == ALL_FIELDS
                || same < KeyBytes.prefixLength(left, leftAt + 1, leftLength, fields);
        return differ ? Long.compareUnsigned(Long.reverseBytes(a), Long.reverseBytes(b)) : 0;
      }
    }
    return compareAnyKeys(left, leftAt, leftSize, right, rightAt, rightSize, fields);
  }

  private static int compareAnyKeys(
      byte[] left, int leftAt, int leftSize, byte[] right, int rightAt, int rightSize, int fields) {
    long a = orderedPart(left, leftAt, leftSize);
    long b = orderedPart(right, rightAt, rightSize);
    int leftStart = (int) (a >>> 32);
    int leftLength = (int) a;
    int rightLength = (int) b;
    if (fields != ALL_FIELDS) {
      // Fields are prefix-free, so the left key's boundary serves for both.
      leftLength = KeyBytes.prefixLength(left, leftStart, leftLength, fields);
      rightLength = Math.min(rightLength, leftLength);
    }
    return KeyBytes.compare(left, leftStart, leftLength, right, (int) (b >>> 32), rightLength);
  }

  /** The ordered part's start in the high half, and its length in the low half. */
  private static long orderedPart(byte[] bytes, int at, int size) {
    int header = size > 0 ? bytes[at] : -1;
    return header >= 0 && header >>> 1 < size
        ? (long) (at + 1) << 32 | header >>> 1
        : longOrderedPart(bytes, at, size);
  }

  private static long longOrderedPart(byte[] bytes, int at, int size) {
    long header = 0;
    for (int used = 0; used < size && used < 5; used++) {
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
}
