package org.shufflekit.outputs.avro.internal;

import java.io.IOException;
import java.util.List;
import org.apache.avro.NameValidator;
import org.apache.avro.Schema;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.JobContext;
import org.shufflekit.outputs.RowFormat;
import org.shufflekit.outputs.RowSchema;
import org.shufflekit.outputs.internal.AvroSupport;
import org.shufflekit.outputs.internal.CellSink;
import org.shufflekit.outputs.internal.RowEncoder;
import org.shufflekit.outputs.internal.TextSetting;

/** Chooses the encoder of a job that writes Avro files or has Avro records for rows. */
public final class AvroOutput implements AvroSupport {
  @Override
  public RowEncoder encoder(JobContext job) {
    Configuration conf = job.getConfiguration();
    List<String> json = TextSetting.get(conf, RECORD_SCHEMA);
    if (!json.isEmpty()) {
      // Avro reads files whose names it would not let one declare, and they must pass through.
      Schema schema =
          new Schema.Parser(NameValidator.NO_VALIDATION)
              .setValidateDefaults(false)
              .parse(json.get(0));
      return RowFormat.of(conf) == RowFormat.AVRO
          ? new RecordEncoder(job, schema)
          : new CsvEncoder(job, schema);
    }
    RowSchema columns =
        RowSchema.load(conf)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "Cannot write Avro without a schema: pass a RowSchema to RowOutputFormat.configure"));
    return new ColumnEncoder(job, columns);
  }

  @Override
  public void writeCells(Object datum, CellSink sink) throws IOException {
    DatumCells.write(datum, sink);
  }
}
