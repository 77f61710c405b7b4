package org.shufflekit.benchmarks.data;

import java.util.Arrays;

/** A row being generated, as bytes: going through strings would take longer than the jobs do. */
final class Line {
  private static final int LONGEST = 2048;

  final byte[] bytes = new byte[LONGEST];
  int length;

  Line add(byte[] text) {
    System.arraycopy(text, 0, bytes, length, text.length);
    length += text.length;
    return this;
  }

  Line add(char ascii) {
    bytes[length++] = (byte) ascii;
    return this;
  }

  Line ascii(String text) {
    for (int i = 0; i < text.length(); i++) {
      add(text.charAt(i));
    }
    return this;
  }

  Line number(long value) {
    if (value < 0) {
      return add('-').number(-value);
    }
    int digits = 1;
    for (long bound = 10; bound <= value; bound *= 10) {
      digits++;
    }
    return padded(value, digits);
  }

  Line padded(long value, int digits) {
    long rest = value;
    for (int i = length + digits - 1; i >= length; i--) {
      bytes[i] = (byte) ('0' + rest % 10);
      rest /= 10;
    }
    length += digits;
    return this;
  }

  /** Puts quotes around every comma-separated cell. */
  void quoteCells() {
    byte[] plain = Arrays.copyOf(bytes, length);
    length = 0;
    add('"');
    for (byte b : plain) {
      if (b == ',') {
        ascii("\",\"");
      } else {
        bytes[length++] = b;
      }
    }
    add('"');
  }
}
