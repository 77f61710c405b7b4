package org.shufflekit.inputs;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.hadoop.io.Text;
import org.shufflekit.inputs.internal.Bytes;
import org.shufflekit.keys.internal.Words;
import org.shufflekit.outputs.internal.Blanks;

/** A word prepared for matching in any letter case, with no allocation when it is ASCII. */
public final class Word {
  private final String word;
  private final byte[] bytes;

  /** For each byte, the bit that tells the cases of an ASCII letter apart, or 0. */
  private final byte[] caseBits;

  private final boolean foldsBeyondAscii;

  // The first eight of the bytes and of their case bits, and a mask of those that exist.
  private final long head;
  private final long headCaseBits;
  private final long headMask;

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
    head = Words.little(bytes, 0);
    headCaseBits = Words.little(caseBits, 0);
    headMask = Words.keep(-1, Math.min(bytes.length, Long.BYTES));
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
    return length == bytes.length && standsAt(text, offset);
  }

  private boolean standsAt(byte[] text, int offset) {
    if (((Words.little(text, offset) & headMask) | headCaseBits) != head) {
      return false;
    }
    for (int i = Long.BYTES; i < bytes.length; i++) {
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
    for (int end = possibleEnd(line, text.getLength());
        end >= 0;
        end = possibleEnd(line, end - 1)) {
      if ((end >= bytes.length && standsAt(line, end - bytes.length)) || endsAt(line, end)) {
        return end;
      }
    }
    return -1;
  }

  /** Goes back from an offset, eight bytes at a time, past places where the last byte is wrong. */
  private int possibleEnd(byte[] line, int from) {
    int last = bytes.length - 1;
    int end = from;
    if (last >= 0 && bytes[last] != ' ') {
      for (; end >= Long.BYTES; end -= Long.BYTES) {
        long folded = Words.big(line, end - Long.BYTES) | Bytes.repeat(caseBits[last]);
        long marks = Bytes.firstEqual(folded, Bytes.repeat(bytes[last]));
        if (marks != 0) {
          return end - Bytes.index(marks);
        }
      }
    }
    return end;
  }

  private boolean endsAt(byte[] line, int end) {
    int at = end - 1;
    for (int i = bytes.length - 1; i >= 0; i--) {
      if (bytes[i] == ' ') {
        at = Blanks.trimEnd(line, 0, at + 1) - 1;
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
