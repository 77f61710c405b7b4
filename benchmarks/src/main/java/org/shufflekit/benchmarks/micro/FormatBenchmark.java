package org.shufflekit.benchmarks.micro;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.shufflekit.benchmarks.hadoop.UserTime;
import org.shufflekit.inputs.LineInputFormat;
import org.shufflekit.outputs.RowOutputFormat;

/** Reading a line of a local file, and writing a row to one, beside Hadoop's own formats. */
@OperationsPerInvocation(FormatBenchmark.REPEATS * Visits.COUNT)
public class FormatBenchmark extends Visits {
  static final int REPEATS = 256;

  private final java.nio.file.Path folder =
      java.nio.file.Path.of(
          System.getProperty("java.io.tmpdir"), "shufflekit-jmh-" + UUID.randomUUID());
  private final java.nio.file.Path input = folder.resolve("input");
  private final java.nio.file.Path output = folder.resolve("output");
  private final Configuration conf = new Configuration();

  @Setup
  public void prepare() throws IOException {
    List<String> lines = Arrays.stream(handWritten).map(key -> key.user + "," + key.time).toList();
    Files.createDirectory(folder);
    Files.write(input, Collections.nCopies(REPEATS, String.join("\n", lines)));
    conf.setInt("io.file.buffer.size", 128 << 10);
    conf.set(FileOutputFormat.OUTDIR, output.toUri().toString());
  }

  @TearDown
  public void delete() {
    FileUtil.fullyDelete(folder.toFile());
  }

  @Benchmark
  public long read() throws IOException, InterruptedException {
    return readAll(new LineInputFormat());
  }

  @Benchmark
  public long readByHadoop() throws IOException, InterruptedException {
    return readAll(new TextInputFormat());
  }

  @Benchmark
  public void write() throws IOException, InterruptedException {
    writeAll(new RowOutputFormat<>());
  }

  @Benchmark
  public void writeByHadoop() throws IOException, InterruptedException {
    writeAll(new TextOutputFormat<>());
  }

  private long readAll(InputFormat<LongWritable, Text> format)
      throws IOException, InterruptedException {
    TaskAttemptContext task = newTask();
    FileSplit split = new FileSplit(new Path(input.toUri()), 0, Files.size(input), new String[0]);
    long bytes = 0;
    try (RecordReader<LongWritable, Text> reader = format.createRecordReader(split, task)) {
      reader.initialize(split, task);
      while (reader.nextKeyValue()) {
        bytes += reader.getCurrentValue().getLength();
      }
    }
    return bytes;
  }

  private void writeAll(OutputFormat<Text, LongWritable> format)
      throws IOException, InterruptedException {
    TaskAttemptContext task = newTask();
    LongWritable time = new LongWritable();
    format.getOutputCommitter(task).setupTask(task);
    RecordWriter<Text, LongWritable> writer = format.getRecordWriter(task);
    for (int i = 0; i < REPEATS; i++) {
      for (UserTime key : handWritten) {
        time.set(key.time);
        writer.write(key.user, time);
      }
    }
    writer.close(task);
    FileUtil.fullyDelete(output.toFile());
  }

  private TaskAttemptContext newTask() {
    return new TaskAttemptContextImpl(
        new Configuration(conf), TaskAttemptID.forName("attempt_local_0001_r_000000_0"));
  }
}
