package org.shufflekit.runs.internal;

import java.util.Arrays;

/** Collects records within a memory budget and sorts them, stably, by partition and key. */
public final class RecordBuffer {
  private static final int INDEX_BYTES = RadixSort.BYTES_PER_RECORD + Integer.BYTES;
  private static final int FIRST_RECORDS = 1 << 10;

  private final int budgetBytes;
  private final int[] starts;
  private final RadixSort sort = new RadixSort();
  private byte[] data = new byte[16 * FIRST_RECORDS];
  private int[] partitions = new int[FIRST_RECORDS];

  private int length;
  private int count;

  /** The buffer starts small. Its budget covers the records and the arrays that sort them. */
  public RecordBuffer(int budgetBytes, int partitions) {
    this.budgetBytes = Math.min(budgetBytes, RadixSort.MAX_OFFSET);
    this.starts = new int[partitions + 1];
  }

  /** Whether a record of this size is within the budget. An empty buffer takes any record. */
  public boolean hasRoom(int keyLength, int valueLength) {
    return count == 0
        || length + (long) count * INDEX_BYTES + Frames.size(keyLength, valueLength) <= budgetBytes;
  }

  public void add(
      int partition,
      byte[] key,
      int keyOffset,
      int keyLength,
      byte[] value,
      int valueOffset,
      int valueLength) {
    int end = length + Frames.size(keyLength, valueLength);
    if (end > data.length - KeyWords.SLACK || count == partitions.length) {
      grow(end);
    }
    int at = Frames.writeHeader(data, length, keyLength, valueLength);
    System.arraycopy(key, keyOffset, data, at, keyLength);
    System.arraycopy(value, valueOffset, data, at + keyLength, valueLength);
    length = end;
    partitions[count++] = partition;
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
    sort.sort(data, partitions, starts);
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
