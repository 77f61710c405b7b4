package org.shufflekit.runs.internal;

import java.io.IOException;
import java.util.Arrays;

/** Collects records within a memory budget and sorts them, stably, by partition and key. */
public final class RecordBuffer {
  private static final int INDEX_BYTES = RadixSort.BYTES_PER_RECORD + Integer.BYTES;
  private static final int FIRST_RECORDS = 1 << 10;

  /** Takes the records out of a full buffer, which is then cleared. */
  public interface Drain {
    void drain() throws IOException;
  }

  private final Drain whenFull;
  private final int[] starts;
  private final RadixSort sort = new RadixSort();
  private byte[] data = new byte[16 * FIRST_RECORDS];
  private int[] partitions = new int[FIRST_RECORDS];

  private int budgetBytes;
  private int length;
  private int count;

  /** How many leading bytes all keys share. */
  private int sharedBytes;

  /** The buffer starts small. Its budget covers the records and the arrays that sort them. */
  public RecordBuffer(int budgetBytes, int partitions, Drain whenFull) {
    this.whenFull = whenFull;
    this.starts = new int[partitions + 1];
    setBudget(budgetBytes);
  }

  public void setBudget(int bytes) {
    budgetBytes = Math.min(bytes, RadixSort.MAX_OFFSET);
  }

  /** An empty buffer takes any record, whatever the budget. */
  public void add(
      int partition,
      byte[] key,
      int keyOffset,
      int keyLength,
      byte[] value,
      int valueOffset,
      int valueLength)
      throws IOException {
    int size = Frames.size(keyLength, valueLength);
    // One branch for all that is rare. The JIT sees it taken early, and need not compile twice.
    int spareBytes = data.length - KeyWords.SLACK - length - size;
    if ((spareBudget(size) | spareBytes | (partitions.length - count - 1) | (count - 1)) < 0) {
      makeRoom(size, key, keyOffset, keyLength);
    } else {
      narrowPrefix(key, keyOffset, keyLength);
    }
    int at = Frames.writeHeader(data, length, keyLength, valueLength);
    System.arraycopy(key, keyOffset, data, at, keyLength);
    System.arraycopy(value, valueOffset, data, at + keyLength, valueLength);

    length += size;
    partitions[count++] = partition;
  }

  private long spareBudget(int size) {
    return budgetBytes - (length + (long) count * INDEX_BYTES + size);
  }

  private void narrowPrefix(byte[] key, int offset, int length) {
    sharedBytes =
        KeyWords.shared(
            data, Frames.keyOffset(data, 0), key, offset, Math.min(sharedBytes, length));
  }

  private void makeRoom(int size, byte[] key, int keyOffset, int keyLength) throws IOException {
    if (count > 0 && spareBudget(size) < 0) {
      whenFull.drain();
      clear();
    }
    if (count == 0) {
      sharedBytes = keyLength;
    } else {
      narrowPrefix(key, keyOffset, keyLength);
    }
    grow(length + size);
  }

  /** Grows eightfold, but not past what a full buffer of such records needs. */
  private void grow(int end) {
    double toFull = 1.05 * budgetBytes / (end + (double) count * INDEX_BYTES);
    double factor = Math.max(1.05, Math.min(8, toFull));
    if (end > data.length - KeyWords.SLACK) {
      data =
          Arrays.copyOf(data, (int) Math.min(end * factor + KeyWords.SLACK, Integer.MAX_VALUE - 8));
    }
    if (count == partitions.length) {
      partitions = Arrays.copyOf(partitions, (int) (count * factor));
    }
  }

  public boolean isEmpty() {
    return count == 0;
  }

  public void sort() {
    Arrays.fill(starts, 0);
    for (int i = 0; i < count; i++) {
      starts[partitions[i] + 1]++;
    }
    for (int partition = 1; partition < starts.length; partition++) {
      starts[partition] += starts[partition - 1];
    }
    sort.sort(data, partitions, starts, sharedBytes);
  }

  /** The records of one partition, after {@link #sort()} and until {@link #clear()}. */
  public RecordCursor sorted(int partition) {
    return new Sorted(data, sort, starts[partition], starts[partition + 1]);
  }

  public void clear() {
    length = 0;
    count = 0;
  }

  private static final class Sorted extends RecordCursor {
    private static final int READ_AHEAD = 32;

    private final byte[] data;
    private final RadixSort order;
    private final int end;
    private int next;
    private int touchedUpTo;

    @SuppressWarnings("UnusedVariable") // Stored so that the JIT keeps the loads.
    private int touched;

    Sorted(byte[] data, RadixSort order, int start, int end) {
      this.data = data;
      this.order = order;
      this.end = end;
      this.next = start;
      this.touchedUpTo = start;
    }

    @Override
    public boolean next() {
      if (next == touchedUpTo) {
        if (next == end) {
          return false;
        }
        touchAhead();
      }
      moveToFrame(data, order.offset(next++));
      return true;
    }

    /** Frames lie all over the buffer. Independent loads let their cache misses overlap. */
    private void touchAhead() {
      touchedUpTo = Math.min(end, next + READ_AHEAD);
      int last = data.length - 1;
      int sum = 0;
      for (int i = next; i < touchedUpTo; i++) {
        sum += data[order.offset(i)] + data[Math.min(order.offset(i) + 31, last)];
      }
      touched = sum;
    }
  }
}
