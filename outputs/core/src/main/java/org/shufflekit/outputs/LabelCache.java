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

  // Open addressing. A short label is found by its fingerprint alone, without a visit to its bytes.
  private long[] fingerprints = new long[FIRST_SLOTS];
  private byte[][] labels = new byte[FIRST_SLOTS][];
  private @Nullable Object[] values = new Object[FIRST_SLOTS];
  private int size;
  private long bytes;

  @SuppressWarnings("unchecked")
  @Nullable T get(byte[] label, int offset, int length) {
    long fingerprint = fingerprint(label, offset, length);
    for (int slot = slotOf(fingerprint); values[slot] != null; slot = next(slot)) {
      if (fingerprints[slot] == fingerprint
          && (length < Long.BYTES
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
    fingerprints = new long[slots];
    labels = new byte[slots][];
    values = new Object[slots];
  }

  private void insert(byte[] label, @Nullable Object value) {
    long fingerprint = fingerprint(label, 0, label.length);
    int slot = slotOf(fingerprint);
    while (values[slot] != null) {
      slot = next(slot);
    }
    fingerprints[slot] = fingerprint;
    labels[slot] = label;
    values[slot] = value;
  }

  private int slotOf(long fingerprint) {
    return (int) ((fingerprint * GOLDEN_RATIO) >>> Long.numberOfLeadingZeros(values.length - 1L));
  }

  private int next(int slot) {
    return (slot + 1) & (values.length - 1);
  }

  /** Up to seven bytes, the label itself under its length; of more, a hash, which is negative. */
  private static long fingerprint(byte[] label, int offset, int length) {
    if (length >= Long.BYTES) {
      return KeyBytes.hash(label, offset, length) | Long.MIN_VALUE;
    }
    return (Words.little(label, offset) & ((1L << (Byte.SIZE * length)) - 1))
        | ((long) length << 56);
  }
}
