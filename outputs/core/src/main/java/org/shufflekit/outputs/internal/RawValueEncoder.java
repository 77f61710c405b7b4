package org.shufflekit.outputs.internal;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;

/** Takes a text that stands alone for an already formatted row. */
record RawValueEncoder(RowEncoder rows) implements RowEncoder {
  @Override
  public void encode(@Nullable Object key, @Nullable Object value, ByteSink out)
      throws IOException {
    if (key instanceof NullWritable && value instanceof Text row) {
      rows.encodeRaw(row, out);
    } else {
      rows.encode(key, value, out);
    }
  }

  @Override
  public void encodeRaw(Text row, ByteSink out) throws IOException {
    rows.encodeRaw(row, out);
  }

  @Override
  public String extension() {
    return rows.extension();
  }

  @Override
  public OutputStream open(OutputStream file) throws IOException {
    return rows.open(file);
  }
}
