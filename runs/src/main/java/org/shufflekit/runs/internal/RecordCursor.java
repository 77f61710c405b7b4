package org.shufflekit.runs.internal;

import java.io.IOException;

/**
 * Steps through byte records. The current one is a slice of {@link #bytes()}, its value right after
 * its key, and is valid until the next call of {@link #next()}.
 */
public abstract class RecordCursor {
  static final byte[] NO_BYTES = {};

  private byte[] bytes = NO_BYTES;
  private int keyOffset;
  private int keyLength;
  private int valueLength;

  /** Moves to the next record. Returns false at the end, and on every call after that. */
  public abstract boolean next() throws IOException;

  public final byte[] bytes() {
    return bytes;
  }

  public final int keyOffset() {
    return keyOffset;
  }

  public final int keyLength() {
    return keyLength;
  }

  public final int valueOffset() {
    return keyOffset + keyLength;
  }

  public final int valueLength() {
    return valueLength;
  }

  /** Whether the current key starts with these bytes. */
  public final boolean keyStartsWith(byte[] prefix, int offset, int length) {
    return keyLength >= length && KeyWords.equal(bytes, keyOffset, prefix, offset, length);
  }

  protected final void moveTo(byte[] bytes, int keyOffset, int keyLength, int valueLength) {
    if (this.bytes != bytes) { // Spares the collector's write barrier.
      this.bytes = bytes;
    }
    this.keyOffset = keyOffset;
    this.keyLength = keyLength;
    this.valueLength = valueLength;
  }

  protected final void moveTo(RecordCursor other) {
    moveTo(other.bytes, other.keyOffset, other.keyLength, other.valueLength);
  }

  final void moveToFrame(byte[] bytes, int at) {
    moveTo(
        bytes,
        Frames.keyOffset(bytes, at),
        Frames.keyLength(bytes, at),
        Frames.valueLength(bytes, at));
  }
}
