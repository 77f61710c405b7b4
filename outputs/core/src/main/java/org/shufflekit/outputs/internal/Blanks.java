package org.shufflekit.outputs.internal;

/**
 * What readers trim from a cell, and writers therefore quote: spaces, tabs, and the no-break spaces
 * of text copied from a web page.
 */
public final class Blanks {
  /** The first of a no-break space's two bytes in UTF-8. */
  public static final byte NO_BREAK_LEAD = (byte) 0xC2;

  private static final byte NO_BREAK_TAIL = (byte) 0xA0;

  private Blanks() {}

  /** The bytes of the blank that a slice starts with, or 0. The slice is not empty. */
  public static int leading(byte[] bytes, int start, int end) {
    byte first = bytes[start];
    if (first == ' ' || first == '\t') {
      return 1;
    }
    return first == NO_BREAK_LEAD && end - start > 1 && bytes[start + 1] == NO_BREAK_TAIL ? 2 : 0;
  }

  /** The bytes of the blank that a slice ends with, or 0. The slice is not empty. */
  static int trailing(byte[] bytes, int start, int end) {
    byte last = bytes[end - 1];
    if (last == ' ' || last == '\t') {
      return 1;
    }
    return last == NO_BREAK_TAIL && end - start > 1 && bytes[end - 2] == NO_BREAK_LEAD ? 2 : 0;
  }

  /** Where a slice ends without its trailing blanks. */
  public static int trimEnd(byte[] bytes, int start, int end) {
    int at = end;
    while (at > start && trailing(bytes, start, at) > 0) {
      at -= trailing(bytes, start, at);
    }
    return at;
  }
}
