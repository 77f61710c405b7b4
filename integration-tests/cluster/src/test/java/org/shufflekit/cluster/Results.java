package org.shufflekit.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** An output folder, on HDFS or local. */
record Results(FileSystem fs, Path folder) {
  static Results local(java.nio.file.Path folder) throws IOException {
    return new Results(FileSystem.getLocal(new Configuration()).getRaw(), new Path(folder.toUri()));
  }

  /** Runs {@code ./shufflekit} in-process on these arguments, to which it adds an OUTPUT. */
  static Results ofLocalRun(java.nio.file.Path folder, Object... arguments) throws Exception {
    java.nio.file.Path output =
        java.nio.file.Files.createTempDirectory(folder, "local").resolve("out");
    Program.launcher(folder).with(arguments).with(output).start().succeeds();
    return local(output);
  }

  /** Every file at any depth, by its path within the folder. */
  SortedMap<String, FileStatus> files() throws IOException {
    SortedMap<String, FileStatus> files = new TreeMap<>();
    list(folder, "", files);
    return files;
  }

  /**
   * The rows of each kind of file, such as {@code part-r} or {@code hive-tag-m}. Reducers' rows are
   * in order. Mappers' are sorted, since two runs need not split the input alike.
   */
  Map<String, List<String>> rows() throws IOException {
    Map<String, List<String>> rows = new TreeMap<>();
    for (Map.Entry<String, FileStatus> file : files().entrySet()) {
      String kind = file.getKey().replaceFirst("-\\d{5}", "");
      if (!kind.equals("_SUCCESS")) {
        rows.computeIfAbsent(kind, unused -> new ArrayList<>()).addAll(read(file.getValue()));
      }
    }
    rows.forEach(
        (kind, ofKind) -> {
          if (kind.matches(".*-m(\\..*)?")) {
            Collections.sort(ofKind);
          }
        });
    return rows;
  }

  /** Of the parts end to end, for results too large to hold. */
  long checksum() throws IOException {
    CheckedOutputStream sum = new CheckedOutputStream(OutputStream.nullOutputStream(), new CRC32());
    for (FileStatus part : parts()) {
      try (InputStream in = fs.open(part.getPath())) {
        in.transferTo(sum);
      }
    }
    return sum.getChecksum().getValue();
  }

  List<FileStatus> parts() throws IOException {
    return List.copyOf(files().subMap("part-", "part.").values());
  }

  private void list(Path parent, String prefix, Map<String, FileStatus> files) throws IOException {
    for (FileStatus entry : fs.listStatus(parent)) {
      String name = prefix + entry.getPath().getName();
      if (entry.isDirectory()) {
        list(entry.getPath(), name + "/", files);
      } else {
        files.put(name, entry);
      }
    }
  }

  private List<String> read(FileStatus file) throws IOException {
    try (InputStream in = fs.open(file.getPath())) {
      if (!file.getPath().getName().endsWith(".avro")) {
        return new String(in.readAllBytes(), UTF_8).lines().toList();
      }
      List<String> records = new ArrayList<>();
      try (DataFileStream<Object> container =
          new DataFileStream<>(in, new GenericDatumReader<>())) {
        container.forEach(record -> records.add(record.toString()));
      }
      return records;
    }
  }
}
