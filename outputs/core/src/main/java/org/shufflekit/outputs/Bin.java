package org.shufflekit.outputs;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;
import org.shufflekit.outputs.internal.BinState;
import org.shufflekit.outputs.internal.BinStore;

/** One of a task's {@link Bins}. It has no file until it gets a record. */
public final class Bin {
  private final BinStore store;
  private final BinState state;

  Bin(BinStore store, BinState state) {
    this.store = store;
    this.state = state;
  }

  /** Writes one record, as {@code context.write} would to the main output. */
  public void write(@Nullable Object key, @Nullable Object value)
      throws IOException, InterruptedException {
    store.write(state, key, value);
  }

  /**
   * Writes a line as a {@link RawRow}, without copying it into one. Another output format than
   * {@link RowOutputFormat} gets it as the value of a {@code NullWritable} key.
   */
  public void writeRaw(Text row) throws IOException, InterruptedException {
    store.writeRaw(state, row);
  }
}
