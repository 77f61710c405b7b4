package org.shufflekit.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.StringJoiner;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericRecord;

/** Reads an output file as lines. An Avro record is its fields with commas between. */
final class OutputLines {
  interface Sink {
    void accept(byte[] bytes, int start, int end);
  }

  private OutputLines() {}

  static void read(Path file, Sink sink) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      if (file.toString().endsWith(".avro")) {
        readAvro(in, sink);
      } else {
        readText(in, sink);
      }
    }
  }

  private static void readText(InputStream in, Sink sink) throws IOException {
    byte[] buffer = new byte[1 << 16];
    int kept = 0;
    int read;
    while ((read = in.read(buffer, kept, buffer.length - kept)) >= 0) {
      int start = 0;
      int end = kept + read;
      for (int at = kept; at < end; at++) {
        if (buffer[at] == '\n') {
          sink.accept(buffer, start, at);
          start = at + 1;
        }
      }
      kept = end - start;
      System.arraycopy(buffer, start, buffer, 0, kept);
      if (kept == buffer.length) {
        buffer = Arrays.copyOf(buffer, 2 * kept);
      }
    }
    if (kept > 0) {
      sink.accept(buffer, 0, kept);
    }
  }

  private static void readAvro(InputStream in, Sink sink) throws IOException {
    try (DataFileStream<GenericRecord> records =
        new DataFileStream<>(in, new GenericDatumReader<>())) {
      int fields = records.getSchema().getFields().size();
      for (GenericRecord record : records) {
        StringJoiner line = new StringJoiner(",");
        for (int i = 0; i < fields; i++) {
          line.add(String.valueOf(record.get(i)));
        }
        byte[] bytes = line.toString().getBytes(UTF_8);
        sink.accept(bytes, 0, bytes.length);
      }
    }
  }
}
