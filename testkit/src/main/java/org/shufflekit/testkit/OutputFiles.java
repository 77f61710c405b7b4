package org.shufflekit.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.shufflekit.outputs.ZstdCodec;

/** Reads a job's output folder as rows of text. */
final class OutputFiles {
  private static final byte[] SEQUENCE_FILE_MAGIC = {'S', 'E', 'Q', 6};

  private OutputFiles() {}

  /** Returns the rows of each visible file, by its path in the folder. */
  static SortedMap<String, List<String>> read(Path folder, Configuration conf) throws IOException {
    SortedMap<String, List<String>> files = new TreeMap<>();
    if (!Files.exists(folder)) {
      return files; // The job's output format writes no files.
    }
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        String name = file.getFileName().toString();
        if (!name.startsWith(".") && !name.startsWith("_")) {
          files.put(
              folder.relativize(file).toString().replace(File.separatorChar, '/'),
              rows(file, conf));
        }
      }
    }
    return files;
  }

  private static List<String> rows(Path file, Configuration conf) throws IOException {
    if (file.toString().endsWith(".avro")) {
      return AvroRecords.asJson(file);
    }
    org.apache.hadoop.fs.Path path = new org.apache.hadoop.fs.Path(file.toUri());
    if (isSequenceFile(file)) {
      return pairs(path, conf);
    }
    CompressionCodec codec =
        file.toString().endsWith(".zst")
            ? new ZstdCodec()
            : new CompressionCodecFactory(conf).getCodec(path);
    try (InputStream bytes = Files.newInputStream(file);
        BufferedReader lines =
            new BufferedReader(
                new InputStreamReader(
                    codec == null ? bytes : codec.createInputStream(bytes), UTF_8.newDecoder()))) {
      return lines.lines().toList();
    }
  }

  private static boolean isSequenceFile(Path file) throws IOException {
    try (InputStream bytes = Files.newInputStream(file)) {
      return Arrays.equals(bytes.readNBytes(SEQUENCE_FILE_MAGIC.length), SEQUENCE_FILE_MAGIC);
    }
  }

  private static List<String> pairs(org.apache.hadoop.fs.Path file, Configuration conf)
      throws IOException {
    List<String> rows = new ArrayList<>();
    try (SequenceFile.Reader reader =
        new SequenceFile.Reader(conf, SequenceFile.Reader.file(file))) {
      for (Object key = reader.next((Object) null); key != null; key = reader.next(key)) {
        Object value = reader.getCurrentValue((Object) null);
        rows.add(
            Stream.of(key, value)
                .filter(part -> !(part instanceof NullWritable))
                .map(Object::toString)
                .collect(joining("\t")));
      }
    }
    return rows;
  }
}
