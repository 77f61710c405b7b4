package org.shufflekit.runs.internal;

import java.util.Arrays;

/** Packs records into a block, which {@link BlockCursor} reads. */
public final class BlockWriter {
  private byte[] bytes = new byte[256];
  private int length;

  /** Whether the block stays within the limit. An empty one takes any record, which goes alone. */
  public boolean hasRoom(int keyLength, int valueLength, int limit) {
    return length == 0 || length + Frames.size(keyLength, valueLength) <= limit;
  }

  public void add(RecordCursor record) {
    int at = reserve(record.keyLength(), record.valueLength());
    System.arraycopy(record.bytes(), record.keyOffset(), bytes, at, length - at);
  }

  public void add(
      byte[] key, int keyOffset, int keyLength, byte[] value, int valueOffset, int valueLength) {
    int at = reserve(keyLength, valueLength);
    System.arraycopy(key, keyOffset, bytes, at, keyLength);
    System.arraycopy(value, valueOffset, bytes, at + keyLength, valueLength);
  }

  private int reserve(int keyLength, int valueLength) {
    int start = length;
    length += Frames.size(keyLength, valueLength);
    if (length > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(length, 2 * start));
    }
    return Frames.writeHeader(bytes, start, keyLength, valueLength);
  }

  public byte[] bytes() {
    return bytes;
  }

  public int length() {
    return length;
  }

  public int firstKeyOffset() {
    return Frames.keyOffset(bytes, 0);
  }

  public int firstKeyLength() {
    return Frames.keyLength(bytes, 0);
  }

  public void clear() {
    length = 0;
  }
}
