package org.shufflekit.runs.internal;

import java.util.Arrays;

/**
 * A stable most-significant-digit sort of frames. It moves an entry of two longs for each, and goes
 * back to the keys only where twelve bytes of them tie.
 *
 * <p>The first long is eight bytes of the key. The second is four more, then how many are left (up
 * to thirteen), then the frame's offset. So entries order as their keys do, and ties by arrival.
 */
final class RadixSort {
  /** Memory for each record: its entry, and the same again as scratch. */
  static final int BYTES_PER_RECORD = 4 * Long.BYTES;

  private static final int OFFSET_BITS = 28;

  /** No frame may start beyond this. */
  static final int MAX_OFFSET = (1 << OFFSET_BITS) - 1;

  private static final int ENTRY_KEY_BYTES = 12;
  private static final int SMALL_RANGE = 20;
  private static final int MAX_DIGIT_BITS = 12;

  private final int[] counts = new int[(1 << MAX_DIGIT_BITS) + 1];
  private long[] entries = new long[0];
  private long[] spare = new long[0];

  // Ranges left to sort, as (from, to, depth). Recursion would overflow on long shared prefixes.
  private int[] pending = new int[96];
  private int pendingLength;

  @SuppressWarnings("UnusedVariable") // Stored so that the JIT keeps the loads.
  private int touched;

  /** The offset of the frame at this place in the sorted order. */
  int offset(int place) {
    return (int) entries[2 * place + 1] & MAX_OFFSET;
  }

  /**
   * Sorts the frames in {@code data} by partition and key.
   *
   * @param partitions each frame's partition, in the order of the frames
   * @param starts where each partition starts in the result, and then the number of frames
   * @param depth how many leading bytes all keys share
   */
  void sort(byte[] data, int[] partitions, int[] starts, int depth) {
    int count = starts[starts.length - 1];
    if (entries.length < 2 * count) {
      // Slack, so that the next run of about this size fits too.
      entries = new long[2 * (count + count / 16)];
    }

    distribute(data, count, partitions, starts.clone(), depth);
    for (int partition = 0; partition + 1 < starts.length; partition++) {
      int size = starts[partition + 1] - starts[partition];
      if (spare.length < 2 * size) {
        spare = new long[2 * (size + size / 16)];
      }
      push(starts[partition], starts[partition + 1], depth);
      while (pendingLength > 0) {
        pendingLength -= 3;
        int at = pendingLength;
        sortRange(data, pending[at], pending[at + 1], pending[at + 2]);
      }
    }
  }

  private void distribute(byte[] data, int count, int[] partitions, int[] next, int depth) {
    for (int i = 0, at = 0; i < count; i++) {
      load(next[partitions[i]]++, data, at, depth);
      at = Frames.keyOffset(data, at) + Frames.keyLength(data, at) + Frames.valueLength(data, at);
    }
  }

  private void load(int place, byte[] data, int frame, int depth) {
    int key = Frames.keyOffset(data, frame) + depth;
    int left = Frames.keyLength(data, frame) - depth;
    long more = KeyWords.padded(data, key + Long.BYTES, left - Long.BYTES) & (-1L << Integer.SIZE);
    entries[2 * place] = KeyWords.padded(data, key, left);
    entries[2 * place + 1] =
        more | (long) Math.min(left, ENTRY_KEY_BYTES + 1) << OFFSET_BITS | frame;
  }

  private void sortRange(byte[] data, int from, int to, int depth) {
    if (to - from <= SMALL_RANGE) {
      insertionSort(from, to);
      deepenTies(data, from, to, depth);
      return;
    }
    int half = 0;
    long varying = varyingBits(from, to, half);
    if (varying == 0) {
      varying = varyingBits(from, to, ++half) & ~MAX_OFFSET;
    }
    if (varying == 0) {
      if (goesOn(from)) {
        deepen(data, from, to, depth);
      }
      return;
    }
    int end = Long.SIZE - Long.numberOfLeadingZeros(varying);
    int bits = Math.min(MAX_DIGIT_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(to - from));
    int shift = Math.max(Long.numberOfTrailingZeros(varying), end - bits);
    int digits = 1 << (end - shift);
    countDigits(from, to, half, shift, digits);
    scatter(from, to, half, shift, digits);
    pushBuckets(from, digits, depth);
  }

  private long varyingBits(int from, int to, int half) {
    long[] entries = this.entries;
    long first = entries[2 * from + half];
    long varying = 0;
    for (int i = 2 * from + half; i < 2 * to; i += 2) {
      varying |= entries[i] ^ first;
    }
    return varying;
  }

  /** Leaves the start of each digit's bucket, counted from the start of the range. */
  private void countDigits(int from, int to, int half, int shift, int digits) {
    long[] entries = this.entries;
    int[] counts = this.counts;
    Arrays.fill(counts, 0, digits + 1, 0);
    for (int i = 2 * from + half; i < 2 * to; i += 2) {
      counts[((int) (entries[i] >>> shift) & (digits - 1)) + 1]++;
    }
    for (int digit = 1, sum = 0; digit <= digits; digit++) {
      sum += counts[digit];
      counts[digit] = sum;
    }
  }

  /** Leaves the end of each bucket. Scratch is used from 0, so it stays in the cache. */
  private void scatter(int from, int to, int half, int shift, int digits) {
    long[] entries = this.entries;
    long[] spare = this.spare;
    int[] counts = this.counts;
    for (int i = 2 * from; i < 2 * to; i += 2) {
      int place = 2 * counts[(int) (entries[i + half] >>> shift) & (digits - 1)]++;
      spare[place] = entries[i];
      spare[place + 1] = entries[i + 1];
    }
    System.arraycopy(spare, 0, entries, 2 * from, 2 * (to - from));
  }

  /** Neighbouring small buckets go as one range: they are in order, so sorting it costs no more. */
  private void pushBuckets(int from, int digits, int depth) {
    int start = 0;
    int previous = 0;
    for (int digit = 0; digit < digits; digit++) {
      int end = counts[digit];
      if (end - start > SMALL_RANGE && previous > start) {
        push(from + start, from + previous, depth);
        start = previous;
      }
      previous = end;
    }
    push(from + start, from + previous, depth);
  }

  private void insertionSort(int from, int to) {
    long[] entries = this.entries;
    for (int i = 2 * from + 2; i < 2 * to; i += 2) {
      long high = entries[i];
      long low = entries[i + 1];
      int place = i;
      for (;
          place > 2 * from && isBefore(high, low, entries[place - 2], entries[place - 1]);
          place -= 2) {
        entries[place] = entries[place - 2];
        entries[place + 1] = entries[place - 1];
      }
      entries[place] = high;
      entries[place + 1] = low;
    }
  }

  private static boolean isBefore(long high, long low, long otherHigh, long otherLow) {
    return KeyWords.borrow(high, low, otherHigh, otherLow) < 0;
  }

  private void deepenTies(byte[] data, int from, int to, int depth) {
    boolean fetched = false;
    for (int start = from, end; start < to; start = end) {
      end = start + 1;
      if (goesOn(start)) {
        while (end < to && gap(start, end) == 0) {
          end++;
        }
        if (end - start > 1) {
          if (!fetched) {
            touchTies(data, start, to);
            fetched = true;
          }
          deepen(data, start, end, depth);
        }
      }
    }
  }

  /** Zero if two entries hold the same bytes of their keys. */
  private long gap(int a, int b) {
    return (entries[2 * a] ^ entries[2 * b])
        | (entries[2 * a + 1] ^ entries[2 * b + 1]) >>> OFFSET_BITS;
  }

  /** Brings tied frames into the cache. With no branch between them, the misses overlap. */
  private void touchTies(byte[] data, int from, int to) {
    int sum = 0;
    for (int i = from + 1; i < to; i++) {
      long gap = gap(i - 1, i);
      int tied = (int) (~(gap | -gap) >> 63);
      sum += data[offset(i - 1) & tied] + data[offset(i) & tied];
    }
    touched = sum;
  }

  private boolean goesOn(int place) {
    return (int) entries[2 * place + 1] >>> OFFSET_BITS > ENTRY_KEY_BYTES;
  }

  /** Loads the next bytes that can tell apart a range whose entries all tie. */
  private void deepen(byte[] data, int from, int to, int depth) {
    int deeper = sharedDepth(data, from, to, depth + ENTRY_KEY_BYTES);
    for (int i = from; i < to; i++) {
      load(i, data, offset(i), deeper);
    }
    push(from, to, deeper);
  }

  /**
   * Passes a long stretch that a range shares with one visit to each key, and not one per entry.
   */
  private int sharedDepth(byte[] data, int from, int to, int depth) {
    int first = Frames.keyOffset(data, offset(from)) + depth;
    int shared = Frames.keyLength(data, offset(from)) - depth;
    for (int i = from + 1; i < to && shared >= ENTRY_KEY_BYTES; i++) {
      int key = Frames.keyOffset(data, offset(i)) + depth;
      int most = Math.min(shared, Frames.keyLength(data, offset(i)) - depth);
      shared = KeyWords.shared(data, first, data, key, most);
    }
    return shared >= ENTRY_KEY_BYTES ? depth + shared : depth;
  }

  private void push(int from, int to, int depth) {
    if (to - from < 2) {
      return;
    }
    if (pendingLength == pending.length) {
      pending = Arrays.copyOf(pending, 2 * pendingLength);
    }
    pending[pendingLength] = from;
    pending[pendingLength + 1] = to;
    pending[pendingLength + 2] = depth;
    pendingLength += 3;
  }
}
