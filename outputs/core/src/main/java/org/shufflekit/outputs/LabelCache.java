package org.shufflekit.outputs;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.KeyBytes;
import org.shufflekit.keys.internal.Words;

/** Finds a value by a slice of bytes, without allocating. It forgets, so that it stays small. */
final class LabelCache<T> {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;
  private static final int MAX_BYTES = 16 << 20;
  private static final int BYTES_PER_ENTRY = 80;
  private static final int FIRST_SLOTS = 64;

  private static final int SHORT_LABEL = 2 * Long.BYTES - 1;

  // Open addressing. A short label is its own fingerprint, of two words, so its bytes get no visit.
  private long[] fingerprints = new long[2 * FIRST_SLOTS];
  private byte[][] labels = new byte[FIRST_SLOTS][];
  private @Nullable Object[] values = new Object[FIRST_SLOTS];
  private int size;
  private long bytes;

  @SuppressWarnings("unchecked")
  @Nullable T get(byte[] label, int offset, int length) {
    long head = head(label, offset, length);
    long tail = tail(label, offset, length);
    for (int slot = slotOf(head, tail); values[slot] != null; slot = next(slot)) {
      if (fingerprints[2 * slot] == head
          && fingerprints[2 * slot + 1] == tail
          && (length <= SHORT_LABEL
              || Arrays.equals(
                  labels[slot], 0, labels[slot].length, label, offset, offset + length))) {
        return (T) values[slot];
      }
    }
    return null;
  }

  void put(byte[] label, int offset, int length, T value) {
    if (bytes > MAX_BYTES) {
      allocate(FIRST_SLOTS);
      size = 0;
      bytes = 0;
    }
    bytes += BYTES_PER_ENTRY + length;
    if (++size > values.length / 2) {
      byte[][] oldLabels = labels;
      @Nullable Object[] oldValues = values;
      allocate(2 * oldValues.length);
      for (int slot = 0; slot < oldValues.length; slot++) {
        if (oldValues[slot] != null) {
          insert(oldLabels[slot], oldValues[slot]);
        }
      }
    }
    insert(Arrays.copyOfRange(label, offset, offset + length), value);
  }

  private void allocate(int slots) {
    fingerprints = new long[2 * slots];
    labels = new byte[slots][];
    values = new Object[slots];
  }

  private void insert(byte[] label, @Nullable Object value) {
    long head = head(label, 0, label.length);
    long tail = tail(label, 0, label.length);
    int slot = slotOf(head, tail);
    while (values[slot] != null) {
      slot = next(slot);
    }
    fingerprints[2 * slot] = head;
    fingerprints[2 * slot + 1] = tail;
    labels[slot] = label;
    values[slot] = value;
  }

  private int slotOf(long head, long tail) {
    long mixed = (head ^ (head >>> 32) ^ (tail * GOLDEN_RATIO)) * GOLDEN_RATIO;
    return (int) (mixed >>> Long.numberOfLeadingZeros(values.length - 1L));
  }

  private int next(int slot) {
    return (slot + 1) & (values.length - 1);
  }

  /** A short label's first eight bytes, or a long one's hash. */
  private static long head(byte[] label, int offset, int length) {
    return length > SHORT_LABEL
        ? KeyBytes.hash(label, offset, length)
        : first(label, offset, length);
  }

  /** A short label's other bytes, under its length. No short label has a long one's tail. */
  private static long tail(byte[] label, int offset, int length) {
    return length > SHORT_LABEL
        ? -1
        : first(label, offset + Long.BYTES, length - Long.BYTES) | ((long) length << 56);
  }

  /** Up to eight bytes, padded with zeros. */
  private static long first(byte[] label, int offset, int length) {
    return length <= 0 ? 0 : Words.keep(Words.little(label, offset), Math.min(length, Long.BYTES));
  }
}
