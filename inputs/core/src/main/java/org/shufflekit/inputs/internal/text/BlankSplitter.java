package org.shufflekit.inputs.internal.text;

import org.shufflekit.inputs.internal.Bytes;
import org.shufflekit.keys.internal.Words;

/** Cells are the runs of anything but spaces and tabs. It stops counting at those that it keeps. */
public final class BlankSplitter extends Splitter {
  private final int wanted;

  public BlankSplitter(int keep) {
    super(keep);
    wanted = keep;
  }

  @Override
  public boolean split(byte[] bytes, int from, int limit) {
    int at = from;
    int cells = 0;
    while (cells < wanted) {
      while (Bytes.isBlank(bytes[at])) {
        at++;
      }
      if (Bytes.isLineEnd(bytes[at])) {
        break;
      }
      int start = at;
      at = cellEnd(bytes, at);
      store(cells++, start, at);
    }
    count = cells;
    filled = cells;
    rowEnd = Bytes.isLineEnd(bytes[at]) ? at : Bytes.lineEnd(bytes, at);
    return true;
  }

  private static int cellEnd(byte[] bytes, int from) {
    int at = from;
    while (true) {
      long marks = Bytes.firstBelow(Words.inside(bytes, at), ' ' + 1);
      if (marks == 0) {
        at += Long.BYTES;
      } else {
        at += Bytes.index(marks);
        if (Bytes.isBlank(bytes[at]) || Bytes.isLineEnd(bytes[at])) {
          return at;
        }
        at++;
      }
    }
  }
}
