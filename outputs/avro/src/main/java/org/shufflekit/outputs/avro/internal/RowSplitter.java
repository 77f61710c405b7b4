package org.shufflekit.outputs.avro.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.outputs.OutputException;
import org.shufflekit.outputs.internal.Blanks;

/** Splits one delimited row into cells, without their quotes and outer blanks. */
final class RowSplitter {
  private final byte[] delimiter;
  private final ByteSink cell = new ByteSink();
  private byte[] bytes = new byte[0];
  private int at;
  private int end;
  private boolean more;

  /** With an empty delimiter, the whole row is one cell, as it is. */
  RowSplitter(String delimiter) {
    this.delimiter = delimiter.getBytes(UTF_8);
  }

  void wrap(byte[] row, int offset, int length) {
    bytes = row;
    at = offset;
    end = offset + length;
    more = true;
  }

  boolean hasNext() {
    return more;
  }

  /** The next cell, valid until the next call. */
  ByteSink next() throws OutputException {
    cell.clear();
    if (delimiter.length == 0) {
      cell.write(bytes, at, end - at);
      at = end;
    } else {
      skipBlanks();
      if (at < end && bytes[at] == '"') {
        readQuoted();
      } else {
        readPlain();
      }
    }
    more = at < end;
    at += delimiter.length;
    return cell;
  }

  private void readPlain() {
    int start = at;
    while (!atCellEnd()) {
      at++;
    }
    cell.write(bytes, start, Blanks.trimEnd(bytes, start, at) - start);
  }

  private void readQuoted() throws OutputException {
    int start = at++;
    while (at < end) {
      byte b = bytes[at++];
      if (b == '"' && (at == end || bytes[at] != '"')) {
        skipBlanks();
        if (atCellEnd()) {
          return;
        }
        break;
      }
      at += b == '"' ? 1 : 0;
      cell.write(b);
    }
    throw new OutputException(
        "Cannot split a row into columns: a quote does not close its cell in "
            + new String(bytes, start, Math.min(end - start, 100), UTF_8));
  }

  private void skipBlanks() {
    while (!atCellEnd() && Blanks.leading(bytes, at, end) > 0) {
      at += Blanks.leading(bytes, at, end);
    }
  }

  private boolean atCellEnd() {
    return at == end
        || (bytes[at] == delimiter[0]
            && Arrays.equals(
                bytes, at, Math.min(end, at + delimiter.length), delimiter, 0, delimiter.length));
  }
}
