package org.shufflekit.inputs;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.hadoop.io.Text;
import org.shufflekit.inputs.internal.Bytes;

/** A word prepared for matching in any letter case, with no allocation when it is ASCII. */
public final class Word {
  private final String word;
  private final byte[] bytes;

  /** For each byte, the bit that tells the cases of an ASCII letter apart, or 0. */
  private final byte[] caseBits;

  private final boolean foldsBeyondAscii;

  private Word(String word) {
    this.word = word;
    bytes = word.getBytes(UTF_8);
    caseBits = new byte[bytes.length];
    for (int i = 0; i < bytes.length; i++) {
      int lower = bytes[i] | 0x20;
      if (lower >= 'a' && lower <= 'z') {
        caseBits[i] = 0x20;
        bytes[i] = (byte) lower;
      }
    }
    foldsBeyondAscii =
        word.codePoints()
            .anyMatch(c -> c > 0x7F && Character.toUpperCase(c) != Character.toLowerCase(c));
  }

  /** Prepares a word. */
  public static Word of(String word) {
    return new Word(word);
  }

  /** Whether these UTF-8 bytes spell the word. */
  public boolean matches(byte[] text, int offset, int length) {
    if (foldsBeyondAscii) {
      return word.equalsIgnoreCase(new String(text, offset, length, UTF_8));
    }
    if (length != bytes.length) {
      return false;
    }
    for (int i = 0; i < length; i++) {
      if ((text[offset + i] | caseBits[i]) != bytes[i]) {
        return false;
      }
    }
    return true;
  }

  /**
   * The byte offset just after the word's last occurrence in a text, or -1. ASCII letters match in
   * either case, and a space in the word matches any number of blanks, or none.
   */
  public int endOfLast(Text text) {
    byte[] line = text.getBytes();
    // Most places fail on the last byte, which a blank cannot be held to.
    int last = bytes.length - 1;
    boolean anyEnd = last < 0 || bytes[last] == ' ';
    int wanted = anyEnd ? -1 : bytes[last];
    int ignored = anyEnd ? -1 : caseBits[last];
    for (int end = text.getLength(); end >= 0; end--) {
      if ((end == 0 || (line[end - 1] | ignored) == wanted) && endsAt(line, end)) {
        return end;
      }
    }
    return -1;
  }

  private boolean endsAt(byte[] line, int end) {
    int at = end - 1;
    for (int i = bytes.length - 1; i >= 0; i--) {
      if (bytes[i] == ' ') {
        while (at >= 0 && Bytes.isBlank(line[at])) {
          at--;
        }
      } else if (at < 0 || (line[at--] | caseBits[i]) != bytes[i]) {
        return false;
      }
    }
    return true;
  }

  @Override
  public String toString() {
    return word;
  }
}
