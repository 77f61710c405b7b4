package org.shufflekit.outputs.avro.internal;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.JobContext;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.outputs.RowSchema;
import org.shufflekit.outputs.internal.TextCells;

/** Writes the cells of any key and value as an Avro record of the job's {@link RowSchema}. */
final class ColumnEncoder extends ContainerEncoder {
  private final AvroCells cells;

  ColumnEncoder(JobContext job, RowSchema columns) {
    this(job, columns, job.getConfiguration().getBoolean(AvroCells.NANOS, false));
  }

  private ColumnEncoder(JobContext job, RowSchema columns, boolean nanos) {
    super(job, ColumnSchemas.of(columns, nanos));
    cells = new AvroCells(columns, TextCells.zoneOf(job.getConfiguration()), nanos);
  }

  @Override
  void encodeRecord(@Nullable Object key, @Nullable Object value, ByteSink out) throws IOException {
    cells.beginRow(out);
    cells.cells(key);
    cells.cells(value);
    cells.endRow();
  }

  @Override
  void encodeRawRecord(Text row, ByteSink out) throws IOException {
    cells.beginRow(out);
    cells.rawCells(row.getBytes(), 0, row.getLength());
    cells.endRow();
  }
}
