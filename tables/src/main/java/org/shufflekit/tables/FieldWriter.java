package org.shufflekit.tables;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.shufflekit.inputs.Row;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.outputs.RowSchema;

/** Encodes the fields of a joined row so that the row is their bytes, one after another. */
interface FieldWriter {
  static FieldWriter load(Configuration conf) {
    return AvroFieldWriter.isIn(conf)
        ? new AvroFieldWriter(conf)
        : new DelimitedFieldWriter(RowSchema.load(conf).orElseThrow());
  }

  /** The number of fields in a row. */
  int fields();

  void writeNull(int field, ByteSink out) throws IOException;

  /** Writes what a {@link JoinShape.Half}'s source, other than null, takes from a row. */
  void write(int field, Row row, int source, ByteSink out) throws IOException;

  /** Makes a row of all the fields ready for the output. */
  void finish(Text row);
}
