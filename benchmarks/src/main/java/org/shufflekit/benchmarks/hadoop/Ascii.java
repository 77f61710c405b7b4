package org.shufflekit.benchmarks.hadoop;

import org.apache.hadoop.io.Text;

/** Byte parsing that trusts its input. */
public final class Ascii {
  private Ascii() {}

  public static int indexOf(byte[] bytes, int from, char wanted) {
    int at = from;
    while (bytes[at] != wanted) {
      at++;
    }
    return at;
  }

  /** Where the line's last cell starts. */
  public static int afterLast(Text line, char separator) {
    byte[] bytes = line.getBytes();
    int start = line.getLength();
    while (bytes[start - 1] != separator) {
      start--;
    }
    return start;
  }

  public static long digits(byte[] bytes, int from, int to) {
    long value = 0;
    for (int i = from; i < to; i++) {
      value = value * 10 + bytes[i] - '0';
    }
    return value;
  }

  public static long signed(byte[] bytes, int from, int to) {
    return bytes[from] == '-' ? -digits(bytes, from + 1, to) : digits(bytes, from, to);
  }
}
