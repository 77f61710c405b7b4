package org.shufflekit.outputs;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.Words;

/** Finds a value by a slice of bytes, without allocating. It forgets, so that it stays small. */
final class LabelCache<T> {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;
  private static final int MAX_BYTES = 16 << 20;
  private static final int BYTES_PER_ENTRY = 80;

  private @Nullable Entry<T>[] slots = newSlots(64);
  private int size;
  private long bytes;

  @Nullable T get(byte[] label, int offset, int length) {
    long hash = hash(label, offset, length);
    for (int slot = slotOf(hash); ; slot = (slot + 1) & (slots.length - 1)) {
      Entry<T> entry = slots[slot];
      if (entry == null) {
        return null;
      }
      // Up to eight bytes, the hash is one to one among labels of the same length.
      if (entry.hash == hash
          && entry.length == length
          && (length <= Long.BYTES
              || Arrays.equals(entry.label, 0, length, label, offset, offset + length))) {
        return entry.value;
      }
    }
  }

  void put(byte[] label, int offset, int length, T value) {
    bytes += BYTES_PER_ENTRY + length;
    if (bytes > MAX_BYTES) {
      Arrays.fill(slots, null);
      size = 0;
      bytes = (long) BYTES_PER_ENTRY + length;
    }
    if (++size > slots.length / 4) {
      @Nullable Entry<T>[] old = slots;
      slots = newSlots(2 * old.length);
      for (Entry<T> entry : old) {
        if (entry != null) {
          insert(entry);
        }
      }
    }
    insert(
        new Entry<>(
            hash(label, offset, length),
            Arrays.copyOfRange(label, offset, offset + length),
            value));
  }

  private void insert(Entry<T> entry) {
    int slot = slotOf(entry.hash);
    while (slots[slot] != null) {
      slot = (slot + 1) & (slots.length - 1);
    }
    slots[slot] = entry;
  }

  private int slotOf(long hash) {
    return (int) (hash >>> Long.numberOfLeadingZeros(slots.length - 1L));
  }

  private static long hash(byte[] label, int offset, int length) {
    long hash = length;
    int at = offset;
    int end = offset + length;
    for (; end - at > Long.BYTES; at += Long.BYTES) {
      hash = Long.rotateLeft((hash ^ Words.little(label, at)) * GOLDEN_RATIO, 29);
    }
    return (hash ^ lastWord(label, at, end - at)) * GOLDEN_RATIO;
  }

  private static long lastWord(byte[] label, int at, int length) {
    return length == 0 ? 0 : Words.little(label, at) & (-1L >>> (Long.SIZE - Byte.SIZE * length));
  }

  @SuppressWarnings("unchecked")
  private static <T> @Nullable Entry<T>[] newSlots(int count) {
    return (Entry<T>[]) new Entry<?>[count];
  }

  private static final class Entry<T> {
    final long hash;
    final int length;
    final byte[] label;
    final T value;

    Entry(long hash, byte[] label, T value) {
      this.hash = hash;
      this.length = label.length;
      this.label = label;
      this.value = value;
    }
  }
}
