package org.shufflekit.shuffle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** A job on Hadoop's local runner, from lines of text to lines of text. */
final class TextJob {
  final Job job;
  final Configuration conf;
  private final java.nio.file.Path folder;

  TextJob(java.nio.file.Path parent, String path, int reducers) throws IOException {
    folder = Files.createTempDirectory(parent, "job");
    job = Job.getInstance();
    conf = job.getConfiguration();
    conf.set("hadoop.tmp.dir", folder.resolve("tmp").toString());
    conf.set("mapreduce.jobtracker.staging.root.dir", folder.resolve("staging").toString());
    conf.set(Shuffle.PATH, path);
    job.setNumReduceTasks(reducers);
    FileOutputFormat.setOutputPath(job, new Path(output().toUri()));
  }

  java.nio.file.Path output() {
    return folder.resolve("out");
  }

  Path file(String name, List<String> lines) throws IOException {
    java.nio.file.Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    try (OutputStream raw = Files.newOutputStream(file);
        OutputStream out = name.endsWith(".gz") ? new java.util.zip.GZIPOutputStream(raw) : raw) {
      out.write(
          lines.stream().map(line -> line + "\n").collect(Collectors.joining()).getBytes(UTF_8));
    }
    return new Path(file.toUri());
  }

  TextJob reading(List<String> lines) throws IOException {
    FileInputFormat.addInputPath(job, file("in", lines));
    return this;
  }

  /** Splits of a few lines' worth, and buffers that hold a few records. */
  TextJob tiny(long splitBytes, int bufferBytes) {
    FileInputFormat.setMaxInputSplitSize(job, splitBytes);
    conf.setInt("shufflekit.shuffle.buffer.bytes", bufferBytes);
    return this;
  }

  /** The lines of each part. */
  List<List<String>> parts(FinalStep shuffle) throws Exception {
    shuffle.applyTo(job);
    assertThat(job.waitForCompletion(false)).as("the job succeeded").isTrue();
    List<List<String>> parts = new ArrayList<>();
    for (int i = 0; i < job.getNumReduceTasks(); i++) {
      parts.add(Files.readAllLines(output().resolve("part-r-%05d".formatted(i))));
    }
    return parts;
  }

  List<String> rows(FinalStep shuffle) throws Exception {
    return parts(shuffle).stream().flatMap(List::stream).toList();
  }

  long counter(Enum<?> name) throws IOException {
    return job.getCounters().findCounter(name).getValue();
  }
}
