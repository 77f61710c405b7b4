package org.shufflekit.tables;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.hadoop.io.Text;
import org.shufflekit.inputs.Row;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.outputs.RowSchema;
import org.shufflekit.outputs.internal.Quoting;

/** Fields as text, each but the first after a delimiter. */
final class DelimitedFieldWriter implements FieldWriter {
  private final int fields;
  private final byte[] delimiter;
  private final Quoting quoting;

  /** Readers would skip it without its quotes. */
  private final Text rowOfNulls;

  DelimitedFieldWriter(RowSchema schema) {
    fields = schema.columns().size();
    delimiter = schema.delimiter().getBytes(UTF_8);
    quoting = new Quoting(delimiter);
    rowOfNulls = new Text("\"\"" + schema.delimiter().repeat(fields - 1));
  }

  @Override
  public int fields() {
    return fields;
  }

  @Override
  public void writeNull(int field, ByteSink out) {
    if (field > 0) {
      for (byte b : delimiter) {
        out.write(b);
      }
    }
  }

  @Override
  public void write(int field, Row row, int source, ByteSink out) {
    writeNull(field, out);
    Text cell = row.cell(source);
    int start = out.length();
    out.write(cell.getBytes(), 0, cell.getLength());
    quoting.apply(out, start);
  }

  @Override
  public void finish(Text row) {
    if (row.getLength() == (fields - 1) * delimiter.length) {
      row.set(rowOfNulls);
    }
  }
}
