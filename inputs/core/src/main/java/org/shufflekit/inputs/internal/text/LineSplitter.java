package org.shufflekit.inputs.internal.text;

import org.shufflekit.inputs.internal.Bytes;

/** The line is the only cell. It counts as empty if it has nothing but blanks. */
public final class LineSplitter extends Splitter {
  public LineSplitter() {
    super(1);
    count = 1;
  }

  @Override
  public boolean split(byte[] bytes, int start, int limit) {
    int at = start;
    while (Bytes.isBlank(bytes[at])) {
      at++;
    }
    rowEnd = Bytes.lineEnd(bytes, at);
    filled = rowEnd > at ? 1 : 0;
    store(0, start, rowEnd);
    return true;
  }
}
