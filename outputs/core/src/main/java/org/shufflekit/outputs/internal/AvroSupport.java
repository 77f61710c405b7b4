package org.shufflekit.outputs.internal;

import java.io.IOException;
import java.util.ServiceLoader;
import org.apache.hadoop.mapreduce.JobContext;

/** What {@code shufflekit-outputs-avro} adds when it is on the class path. */
public interface AvroSupport {
  /** The setting that holds the schema of a job whose rows are whole Avro records. */
  String RECORD_SCHEMA = "shufflekit.output.avro.schema";

  static AvroSupport load() {
    return ServiceLoader.load(AvroSupport.class, AvroSupport.class.getClassLoader())
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "Cannot write Avro: add org.shufflekit:shufflekit-outputs-avro to the job's dependencies"));
  }

  /** The encoder of a job that writes Avro files, or whose rows are whole Avro records. */
  RowEncoder encoder(JobContext job);

  /** Passes on the cells of an Avro record, wrapper or value. */
  void writeCells(Object datum, CellSink sink) throws IOException;
}
