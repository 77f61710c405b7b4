package org.shufflekit.keys.internal;

/**
 * The encoding of strings and byte strings, which both end at their only zero byte. UTF-8 has no
 * byte 0xFF, so adding one to each byte frees zero without escapes or carries.
 */
final class Strings {
  private static final int ESCAPE = 0x01;

  private Strings() {}

  /** Writes text if it is all ASCII; otherwise writes nothing and returns false. */
  static boolean writeAscii(String text, int mask, ByteSink out) {
    int length = text.length();
    byte[] target = out.reserve(length + 2);
    int at = out.length() + 1;
    int seen = 0;
    for (int i = 0; i < length; i++) {
      char c = text.charAt(i);
      seen |= c;
      target[at + i] = (byte) ((c + 1) ^ mask);
    }
    if (seen >= 0x80) {
      return false;
    }
    enclose(target, at, length, mask, out);
    return true;
  }

  /** Writes text if it is valid UTF-8; otherwise writes nothing and returns false. */
  static boolean writeUtf8(byte[] utf8, int offset, int length, int mask, ByteSink out) {
    byte[] target = out.reserve(length + 9);
    int at = out.length() + 1;
    long seen = 0;
    int done = 0;
    for (; length - done >= 8; done += 8) {
      long word = Words.little(utf8, offset + done);
      seen |= word;
      Words.putLittle(target, at + done, (word + Words.ONES) ^ mask);
    }
    long last = Words.keep(Words.little(utf8, offset + done), length - done);
    Words.putLittle(target, at + done, (last + Words.ONES) ^ mask);
    if (!isValid(seen | last, utf8, offset, length)) {
      return false;
    }
    enclose(target, at, length, mask, out);
    return true;
  }

  private static void enclose(byte[] target, int at, int length, int mask, ByteSink out) {
    target[at - 1] = (byte) (Tags.STRING ^ mask);
    target[at + length] = (byte) mask;
    out.setLength(at + length + 1);
  }

  private static boolean isValid(long seenBits, byte[] utf8, int offset, int length) {
    return (seenBits & Words.HIGH_BITS) == 0 || StrictUtf8.firstInvalid(utf8, offset, length) < 0;
  }

  /** Appends the UTF-8 of the string whose tag is at {@code at}, and returns the field's end. */
  static int readUtf8(byte[] bytes, int at, int end, ByteSink out) {
    long mask = Tags.mask(bytes[at]);
    int from = at + 1;
    byte[] target = out.reserve(end - from + 8);
    int to = out.length();
    long seen = 0;
    for (int done = 0; from + done < end; done += 8) {
      long stored = Words.little(bytes, from + done) ^ mask;
      long word = stored - Words.ONES;
      Words.putLittle(target, to + done, word);
      int count = Words.firstZero(stored);
      if (count < 8) {
        int length = done + count;
        int fieldEnd = KeyBytes.within(from + length + 1, end);
        if (!isValid(seen | Words.keep(word, count), target, to, length)) {
          throw KeyBytes.corrupt("a string is not valid UTF-8");
        }
        out.setLength(to + length);
        return fieldEnd;
      }
      seen |= word;
    }
    throw KeyBytes.truncated();
  }

  /** Returns the end of the string or byte string whose tag is at {@code at}. */
  static int skip(byte[] bytes, int at, int end) {
    long mask = Tags.mask(bytes[at]);
    for (int from = at + 1; from < end; from += 8) {
      int count = Words.firstZero(Words.little(bytes, from) ^ mask);
      if (count < 8) {
        return KeyBytes.within(from + count + 1, end);
      }
    }
    throw KeyBytes.truncated();
  }

  static void writeBytes(byte[] bytes, int offset, int length, int mask, ByteSink out) {
    out.write(Tags.BYTES ^ mask);
    for (int i = offset; i < offset + length; i++) {
      int value = bytes[i] & 0xFF;
      if (value <= ESCAPE) {
        out.write(ESCAPE ^ mask);
        value++;
      }
      out.write(value ^ mask);
    }
    out.write(mask);
  }

  /** Appends the content of the byte string that lies between {@code at} and {@code fieldEnd}. */
  static void readBytes(byte[] bytes, int at, int fieldEnd, ByteSink out) {
    int mask = Tags.mask(bytes[at]);
    int next = at + 1;
    while (next < fieldEnd - 1) {
      int value = bytes[next++] ^ mask;
      if (value == ESCAPE) {
        value = (bytes[next++] ^ mask) - 1;
        if (value != 0 && value != ESCAPE) {
          throw KeyBytes.corrupt("a byte string has an unknown escape");
        }
      }
      out.write(value);
    }
  }
}
