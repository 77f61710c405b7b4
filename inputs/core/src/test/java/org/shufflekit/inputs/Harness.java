package org.shufflekit.inputs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** Writes files, and reads them through the format's real splits and readers. */
final class Harness {
  /** Each read is a job of its own, since tasks of one job share their line counts. */
  private static final AtomicInteger JOBS = new AtomicInteger();

  static final RowLayout DWELL =
      RowLayout.builder().string("name").string("gender").decimal("minutes").build();

  final Configuration conf = new Configuration(false);
  private final java.nio.file.Path folder;

  Harness(java.nio.file.Path folder) {
    this.folder = folder;
  }

  Harness file(String name, String content) throws IOException {
    return file(name, content.getBytes(UTF_8));
  }

  /** Writes a file and makes it, or the folder that it is in, the only input. */
  Harness file(String name, byte[] content) throws IOException {
    java.nio.file.Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Files.write(file, content);
    Inputs.set(conf, Inputs.path(folder.resolve(name.split("/", -1)[0]).toString()));
    return this;
  }

  Harness set(String name, Object value) {
    conf.set(name, value.toString());
    return this;
  }

  Harness splitSize(long bytes) {
    return set(FileInputFormat.SPLIT_MAXSIZE, bytes);
  }

  List<InputSplit> splits(RowLayout layout) throws IOException {
    layout.store(conf);
    return new RowInputFormat().getSplits(new JobContextImpl(conf, null));
  }

  /** Each row's values, joined by slashes. */
  List<String> rows(RowLayout layout) throws IOException, InterruptedException {
    return rows(layout, Harness::values);
  }

  <T> List<T> rows(RowLayout layout, Function<Row, T> view)
      throws IOException, InterruptedException {
    List<T> rows = new ArrayList<>();
    for (InputSplit split : splits(layout)) {
      rows.addAll(read(split, view));
    }
    return rows;
  }

  <T> List<T> read(InputSplit split, Function<Row, T> view)
      throws IOException, InterruptedException {
    List<T> rows = new ArrayList<>();
    TaskAttemptContext context =
        new TaskAttemptContextImpl(
            conf, new TaskAttemptID("test", JOBS.incrementAndGet(), TaskType.MAP, 0, 0));
    try (RecordReader<Position, Row> reader =
        new RowInputFormat().createRecordReader(split, context)) {
      reader.initialize(split, context);
      while (reader.nextKeyValue()) {
        rows.add(view.apply(reader.getCurrentValue()));
      }
    }
    return rows;
  }

  void assertRefused(RowLayout layout, String... parts) {
    assertThatThrownBy(() -> rows(layout))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(parts);
  }

  static String values(Row row) {
    return IntStream.range(0, row.size())
        .mapToObj(i -> String.valueOf(row.get(i)))
        .collect(Collectors.joining("/"));
  }
}
