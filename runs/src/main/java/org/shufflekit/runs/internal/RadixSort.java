package org.shufflekit.runs.internal;

import java.util.Arrays;

/**
 * A stable most-significant-digit sort of frames. It moves only a word of each key and the frame's
 * offset, and goes back to the keys where words tie.
 */
final class RadixSort {
  /** Memory for each record: word and offset, and the same again as scratch. */
  static final int BYTES_PER_RECORD = 2 * (Long.BYTES + Integer.BYTES);

  private static final int SMALL_RANGE = 24;
  private static final int MAX_DIGIT_BITS = 12;

  private final int[] counts = new int[(1 << MAX_DIGIT_BITS) + 1];
  private long[] words = new long[0];
  private long[] spareWords = new long[0];
  private int[] offsets = new int[0];
  private int[] spareOffsets = new int[0];

  // Ranges left to sort, as (from, to, depth). Recursion would overflow on long shared prefixes.
  private int[] pending = new int[96];
  private int pendingLength;

  /**
   * Sorts the frames in {@code data} by partition and key, and returns their offsets in that order.
   *
   * @param partitions each frame's partition, in the order of the frames
   * @param starts where each partition starts in the result, and then the number of frames
   */
  int[] sort(byte[] data, int[] partitions, int[] starts) {
    int count = starts[starts.length - 1];
    if (words.length < count) {
      // Slack, so that the next run of about this size fits too.
      int capacity = count + count / 16;
      words = new long[capacity];
      spareWords = new long[capacity];
      offsets = new int[capacity];
      spareOffsets = new int[capacity];
    }
    int depth = sharedPrefix(data, count);
    distribute(data, count, partitions, starts.clone(), depth);
    for (int partition = 0; partition + 1 < starts.length; partition++) {
      push(starts[partition], starts[partition + 1], depth);
    }
    while (pendingLength > 0) {
      pendingLength -= 3;
      int at = pendingLength;
      sortRange(data, pending[at], pending[at + 1], pending[at + 2]);
    }
    return offsets;
  }

  private static int sharedPrefix(byte[] data, int count) {
    if (count == 0) {
      return 0;
    }
    int first = Frames.keyOffset(data, 0);
    int shared = Frames.keyLength(data, 0);
    for (int i = 0, at = 0; i < count && shared > 0; i++) {
      int key = Frames.keyOffset(data, at);
      int length = Frames.keyLength(data, at);
      int mismatch =
          Arrays.mismatch(data, first, first + shared, data, key, key + Math.min(shared, length));
      shared = mismatch < 0 ? shared : mismatch;
      at = key + length + Frames.valueLength(data, at);
    }
    return shared;
  }

  private void distribute(byte[] data, int count, int[] partitions, int[] next, int depth) {
    for (int i = 0, at = 0; i < count; i++) {
      int key = Frames.keyOffset(data, at);
      int length = Frames.keyLength(data, at);
      int place = next[partitions[i]]++;
      words[place] = KeyWords.counted(data, key + depth, length - depth);
      offsets[place] = at;
      at = key + length + Frames.valueLength(data, at);
    }
  }

  private void sortRange(byte[] data, int from, int to, int depth) {
    if (to - from <= SMALL_RANGE) {
      insertionSort(from, to);
      deepenTies(data, from, to, depth);
      return;
    }
    long varying = varyingBits(from, to);
    if (varying == 0) {
      deepen(data, from, to, depth);
      return;
    }
    int bits = Math.min(MAX_DIGIT_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(to - from));
    int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(varying) - bits);
    int digits = 1 << bits;
    countDigits(from, to, shift, digits);
    scatter(from, to, shift, digits);
    pushBuckets(from, digits, depth);
  }

  private long varyingBits(int from, int to) {
    long[] words = this.words;
    long first = words[from];
    long varying = 0;
    for (int i = from; i < to; i++) {
      varying |= words[i] ^ first;
    }
    return varying;
  }

  /** Leaves the start of each digit's bucket, counted from the start of the range. */
  private void countDigits(int from, int to, int shift, int digits) {
    long[] words = this.words;
    int[] counts = this.counts;
    Arrays.fill(counts, 0, digits + 1, 0);
    for (int i = from; i < to; i++) {
      counts[((int) (words[i] >>> shift) & (digits - 1)) + 1]++;
    }
    for (int digit = 0; digit < digits; digit++) {
      counts[digit + 1] += counts[digit];
    }
  }

  /** Leaves the end of each bucket. Scratch is used from 0, so it stays in the cache. */
  private void scatter(int from, int to, int shift, int digits) {
    long[] words = this.words;
    long[] spareWords = this.spareWords;
    int[] offsets = this.offsets;
    int[] spareOffsets = this.spareOffsets;
    int[] counts = this.counts;
    for (int i = from; i < to; i++) {
      long word = words[i];
      int place = counts[(int) (word >>> shift) & (digits - 1)]++;
      spareWords[place] = word;
      spareOffsets[place] = offsets[i];
    }
    System.arraycopy(spareWords, 0, words, from, to - from);
    System.arraycopy(spareOffsets, 0, offsets, from, to - from);
  }

  private void pushBuckets(int from, int digits, int depth) {
    for (int digit = 0, start = 0; digit < digits; digit++) {
      int end = counts[digit];
      push(from + start, from + end, depth);
      start = end;
    }
  }

  private void insertionSort(int from, int to) {
    long[] words = this.words;
    int[] offsets = this.offsets;
    for (int i = from + 1; i < to; i++) {
      long word = words[i];
      int offset = offsets[i];
      int place = i;
      while (place > from && words[place - 1] + Long.MIN_VALUE > word + Long.MIN_VALUE) {
        words[place] = words[place - 1];
        offsets[place] = offsets[place - 1];
        place--;
      }
      words[place] = word;
      offsets[place] = offset;
    }
  }

  private void deepenTies(byte[] data, int from, int to, int depth) {
    int start = from;
    for (int i = from + 1; i <= to; i++) {
      if (i == to || words[i] != words[start]) {
        if (i - start > 1) {
          deepen(data, start, i, depth);
        }
        start = i;
      }
    }
  }

  /** Loads the next words of a range whose words are all equal. */
  private void deepen(byte[] data, int from, int to, int depth) {
    if (!KeyWords.goesOn(words[from])) {
      return;
    }
    int next = depth + KeyWords.COUNTED_BYTES;
    for (int i = from; i < to; i++) {
      int at = offsets[i];
      words[i] =
          KeyWords.counted(
              data, Frames.keyOffset(data, at) + next, Frames.keyLength(data, at) - next);
    }
    push(from, to, next);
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
