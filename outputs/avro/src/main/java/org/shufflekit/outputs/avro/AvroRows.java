package org.shufflekit.outputs.avro;

import java.util.List;
import org.apache.avro.Schema;
import org.apache.hadoop.mapreduce.Job;
import org.shufflekit.outputs.RawRow;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.outputs.RowSchema;
import org.shufflekit.outputs.internal.AvroSupport;
import org.shufflekit.outputs.internal.TextSetting;

/** Output of whole Avro records, under their own schema. */
public final class AvroRows {
  private AvroRows() {}

  /**
   * Makes the job write records of {@code schema} through {@link RowOutputFormat}: as Avro files,
   * or, if the format is set to text, as CSV with a header.
   *
   * <p>Of each key and value, one is a {@code NullWritable}. The other is a generic or generated
   * record, an {@code AvroKey} or {@code AvroValue} of one, or a {@link RawRow} that holds a
   * record's binary encoding.
   */
  public static void configure(Job job, Schema schema) {
    if (schema.getType() != Schema.Type.RECORD) {
      throw new IllegalArgumentException(
          "Invalid schema for rows: " + schema + " (expected a record)");
    }
    RowSchema.Builder csv = RowSchema.builder().delimiter(',').header();
    for (Schema.Field field : schema.getFields()) {
      csv.string(field.name());
    }
    RowOutputFormat.configure(job, csv.build());
    TextSetting.set(job.getConfiguration(), AvroSupport.RECORD_SCHEMA, List.of(schema.toString()));
  }
}
