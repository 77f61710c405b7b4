package org.shufflekit.inputs.internal.text;

import org.shufflekit.keys.internal.StrictUtf8;
import org.shufflekit.keys.internal.Words;

/** Checks a whole chunk for malformed UTF-8, at the speed of memory while it is ASCII. */
final class Utf8Check {
  private static final int STRIDE = 4 * Long.BYTES;

  private Utf8Check() {}

  /** The offset of the first malformed sequence, or {@code end}. */
  static int firstInvalid(byte[] bytes, int start, int end) {
    int at = start;
    while (at <= end - STRIDE && isAscii(bytes, at)) {
      at += STRIDE;
    }
    int invalid = StrictUtf8.firstInvalid(bytes, at, end - at);
    return invalid < 0 ? end : invalid;
  }

  private static boolean isAscii(byte[] bytes, int at) {
    long any =
        Words.inside(bytes, at)
            | Words.inside(bytes, at + 8)
            | Words.inside(bytes, at + 16)
            | Words.inside(bytes, at + 24);
    return (any & Words.HIGH_BITS) == 0;
  }
}
