package org.shufflekit.outputs.avro;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.Conversions;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.SeekableByteArrayInput;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericRecord;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.outputs.internal.RowEncoder;

/** Reads what we wrote with Avro's own reader. */
final class AvroFiles {
  private AvroFiles() {}

  static DataFileReader<GenericRecord> open(byte[] file) throws IOException {
    GenericData model = new GenericData();
    model.addLogicalTypeConversion(new Conversions.BigDecimalConversion());
    return new DataFileReader<>(
        new SeekableByteArrayInput(file), new GenericDatumReader<>(null, null, model));
  }

  static List<GenericRecord> records(byte[] file) throws IOException {
    List<GenericRecord> records = new ArrayList<>();
    try (DataFileReader<GenericRecord> reader = open(file)) {
      reader.forEach(records::add);
    }
    return records;
  }

  /** The file that the job's encoder makes of these rows, each given as a value. */
  static byte[] encode(Job job, Object... rows) throws IOException {
    RowEncoder encoder = RowEncoder.of(job);
    ByteSink encoded = new ByteSink();
    for (Object row : rows) {
      encoder.encode(NullWritable.get(), row, encoded);
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (OutputStream out = encoder.open(file)) {
      out.write(encoded.bytes(), 0, encoded.length());
    }
    return file.toByteArray();
  }
}
