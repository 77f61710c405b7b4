package org.shufflekit.benchmarks.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;

/** The rows of {@link Scenario#ACTIONS} as Avro records. */
public final class ActionRecords {
  /** Ordered by user, then time. */
  public static final Schema SCHEMA =
      SchemaBuilder.record("Action")
          .fields()
          .requiredString("user")
          .requiredLong("time")
          .name("action")
          .orderIgnore()
          .type()
          .stringType()
          .noDefault()
          .endRecord();

  private ActionRecords() {}

  static void write(Rows rows, OutputStream out) throws IOException {
    GenericRecord record = new GenericData.Record(SCHEMA);
    try (DataFileWriter<GenericRecord> file =
        new DataFileWriter<>(new GenericDatumWriter<>(SCHEMA))) {
      file.create(SCHEMA, out);
      while (rows.hasNext()) {
        Line line = rows.next();
        String[] cells = new String(line.bytes, 0, line.length, UTF_8).split(",", -1);
        record.put(0, cells[0]);
        record.put(1, Long.parseLong(cells[1]));
        record.put(2, cells[2]);
        file.append(record);
      }
    }
  }
}
