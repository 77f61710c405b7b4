package org.shufflekit.combiners.internal;

import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.Words;

/** Moves bytes into zero-padded longs and back, so that keys compare a word at a time. */
final class WordArrays {

  private WordArrays() {}

  static int count(int bytes) {
    return (bytes + 7) >>> 3;
  }

  /** Returns the position after the last word written. */
  static int pack(byte[] bytes, int offset, int length, long[] words, int at) {
    for (; length > 8; length -= 8, offset += 8) {
      words[at++] = Words.little(bytes, offset);
    }
    if (length > 0) {
      words[at++] = Words.keep(Words.little(bytes, offset), length);
    }
    return at;
  }

  /** Appends the bytes to {@code out}. */
  static void unpack(long[] words, int at, int length, ByteSink out) {
    int start = out.length();
    byte[] bytes = out.reserve(length + 7);
    for (int done = 0; done < length; done += 8) {
      Words.putLittle(bytes, start + done, words[at++]);
    }
    out.setLength(start + length);
  }

  /** Clears at least one word; most states are no longer, and skip the loop. */
  static void clear(long[] words, int at, int count) {
    words[at] = 0;
    for (int i = 1; i < count; i++) {
      words[at + i] = 0;
    }
  }
}
