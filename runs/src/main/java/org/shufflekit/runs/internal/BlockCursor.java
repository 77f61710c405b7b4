package org.shufflekit.runs.internal;

/** Reads the records of a block that {@link BlockWriter} packed. */
public final class BlockCursor extends RecordCursor {
  private byte[] block = NO_BYTES;
  private int length;
  private int position;

  /** Starts on a block of this length, and returns the array to be filled with it. */
  public byte[] reset(int length) {
    // An array far too long is dropped too, or one large record would inflate every open block.
    int needed = length + KeyWords.SLACK;
    if (block.length < needed || block.length > 2L * needed) {
      block = new byte[needed + length / 32];
    }
    wrap(block, length);
    return block;
  }

  /** Starts on a block that the caller keeps unchanged. */
  public void wrap(byte[] block, int length) {
    this.block = block;
    this.length = length;
    this.position = 0;
  }

  @Override
  public boolean next() {
    if (position == length) {
      return false;
    }
    moveToFrame(block, position);
    position = valueOffset() + valueLength();
    return true;
  }
}
