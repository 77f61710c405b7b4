package org.shufflekit.outputs;

import java.io.IOException;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.outputs.internal.BinNames;
import org.shufflekit.outputs.internal.TextCells;

/** Prints the values that name a bin as one byte string, by which the bin is looked up. */
final class BinLabel extends TextCells {
  private final BinNames names;
  private int values;

  BinLabel(BinNames names, ZoneId zone) {
    super(zone);
    this.names = names;
  }

  /** The label, valid until the next call. */
  ByteSink of(@Nullable Object name) throws IOException {
    out.clear();
    values = 0;
    cells(name);
    names.checkValueCount(values);
    out.setLength(out.length() - 1);
    return out;
  }

  @Override
  protected void endCell(boolean anyText) {
    out.write(BinNames.BETWEEN_VALUES);
    values++;
  }
}
