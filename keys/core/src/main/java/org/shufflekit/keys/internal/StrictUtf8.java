package org.shufflekit.keys.internal;

/** Checks text, because replacing what is malformed would make different keys equal. */
public final class StrictUtf8 {
  private StrictUtf8() {}

  /** The array index of the first sequence that is not well-formed UTF-8, or -1. */
  public static int firstInvalid(byte[] bytes, int offset, int length) {
    int end = offset + length;
    int at = offset;
    while (at < end) {
      if (bytes[at] >= 0) {
        at += Long.numberOfTrailingZeros(Words.little(bytes, at) & Words.HIGH_BITS) >>> 3;
        continue;
      }
      int size = sequenceLength((int) (Words.big(bytes, at) >>> 32));
      if (size == 0 || size > end - at) {
        return at;
      }
      at += size;
    }
    return -1;
  }

  /** The length of the multi-byte sequence at the top of four bytes, or 0 if it is malformed. */
  private static int sequenceLength(int four) {
    int two = four >>> 16;
    if ((four & 0xE0C00000) == 0xC0800000) {
      return two >= 0xC280 ? 2 : 0;
    } else if ((four & 0xF0C0C000) == 0xE0808000) {
      boolean surrogate = two >= 0xEDA0 && two <= 0xEDBF;
      return two >= 0xE0A0 && !surrogate ? 3 : 0;
    }
    return (four & 0xF8C0C0C0) == 0xF0808080 && two >= 0xF090 && two <= 0xF48F ? 4 : 0;
  }

  /** The index of the first surrogate that is not half of a pair, or -1. */
  static int firstUnpaired(String text) {
    int at = 0;
    while (at < text.length()) {
      int codePoint = text.codePointAt(at);
      if (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE) {
        return at;
      }
      at += Character.charCount(codePoint);
    }
    return -1;
  }
}
