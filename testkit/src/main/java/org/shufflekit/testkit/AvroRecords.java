package org.shufflekit.testkit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;

/** Reads Avro output. It is a class of its own so that only jobs that write Avro need Avro. */
final class AvroRecords {
  private AvroRecords() {}

  static List<String> asJson(Path file) throws IOException {
    List<String> rows = new ArrayList<>();
    try (DataFileReader<Object> records =
        new DataFileReader<>(file.toFile(), new GenericDatumReader<>())) {
      records.forEach(record -> rows.add(GenericData.get().toString(record)));
    }
    return rows;
  }
}
