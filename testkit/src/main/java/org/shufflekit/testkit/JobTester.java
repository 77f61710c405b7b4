package org.shufflekit.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.shufflekit.runner.LocalJobs;

/**
 * Runs a job on a few rows in this process, with its real formats, serialization, partitioner,
 * comparators and combiner. Configure the job as in production, but give it no paths.
 *
 * <pre>{@code
 * JobResult result = JobTester.of(job).lines("a b", "b").lines("b").run();
 * assertEquals(List.of("a\t1", "b\t3"), result.sortedRows());
 * }</pre>
 *
 * <p>Each run submits a copy of the job and leaves no files, so a tester can run many times.
 */
public final class JobTester {
  /** More than one, since Hadoop never calls the partitioner of a job with one reducer. */
  private static final int DEFAULT_REDUCERS = 3;

  private interface Content {
    void writeTo(java.nio.file.Path file, Configuration conf) throws IOException;
  }

  private final Job job;
  private final java.nio.file.Path folder =
      java.nio.file.Path.of(
              System.getProperty("java.io.tmpdir"), "shufflekit-test-" + UUID.randomUUID())
          .toAbsolutePath();
  private final Map<java.nio.file.Path, Content> files = new LinkedHashMap<>();
  private final List<Path> inputs = new ArrayList<>();

  private JobTester(Job job) {
    this.job = job;
  }

  /** Returns a tester for the job as it will be when {@link #run} is called. */
  public static JobTester of(Job job) {
    return new JobTester(job);
  }

  /** Adds an input file of these lines. Call it again for another file. */
  public JobTester lines(String... lines) {
    return lines(List.of(lines));
  }

  /** Adds an input file of these lines. Call it again for another file. */
  public JobTester lines(List<String> lines) {
    inputs.add(addFile(nextName(".txt"), text(lines)));
    return this;
  }

  /**
   * Adds an input file of these keys and values, for a job that reads {@code SequenceFile}s.
   *
   * @throws IllegalArgumentException if there are none, since they give the file its classes
   */
  public JobTester pairs(List<? extends Map.Entry<?, ?>> pairs) {
    if (pairs.isEmpty()) {
      throw new IllegalArgumentException("Cannot make a SequenceFile from no pairs");
    }
    inputs.add(addFile(nextName(".seq"), sequenceFile(List.copyOf(pairs))));
    return this;
  }

  /**
   * Adds a file that is not an input by itself, and returns the path that it has during a run. Use
   * it to wire a side of a join, {@code MultipleInputs} or a look-up file.
   */
  public Path file(String name, String... lines) {
    return addFile(name, text(List.of(lines)));
  }

  /** Sets the job's number of reducers. A job that sets none runs with three. */
  public JobTester reducers(int count) {
    job.setNumReduceTasks(count);
    return this;
  }

  /**
   * Runs the job and reads back what it wrote.
   *
   * @throws IOException if the job fails; a failed task's own exception is the cause
   */
  public JobResult run() throws IOException, InterruptedException {
    Job copy = localCopy();
    Configuration conf = copy.getConfiguration();
    java.nio.file.Path output = folder.resolve("out");
    FileOutputFormat.setOutputPath(copy, hadoopPath(output));
    for (Path input : inputs) {
      FileInputFormat.addInputPath(copy, input);
    }
    Files.createDirectory(folder);
    try {
      Files.createDirectory(folder.resolve("in"));
      for (Map.Entry<java.nio.file.Path, Content> file : files.entrySet()) {
        file.getValue().writeTo(file.getKey(), conf);
      }
      Counters counters = LocalJobs.run(copy);
      return new JobResult(OutputFiles.read(output, conf), counters);
    } finally {
      FileUtil.fullyDelete(folder.toFile());
    }
  }

  private Job localCopy() throws IOException {
    Job copy = Job.getInstance(job.getConfiguration());
    Configuration conf = copy.getConfiguration();
    // A test must stay local even with a cluster's settings on its class path.
    conf.set(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME);
    FileSystem.setDefaultUri(conf, "file:///");
    String[] sources = conf.getPropertySources(MRJobConfig.NUM_REDUCES);
    if (sources == null || sources[0].endsWith("mapred-default.xml")) {
      copy.setNumReduceTasks(DEFAULT_REDUCERS);
    }
    return copy;
  }

  private String nextName(String extension) {
    return String.format(Locale.ROOT, "input-%d%s", inputs.size() + 1, extension);
  }

  private Path addFile(String name, Content content) {
    java.nio.file.Path file = folder.resolve("in").resolve(name).normalize();
    if (!folder.resolve("in").equals(file.getParent())
        || files.putIfAbsent(file, content) != null) {
      throw new IllegalArgumentException(
          "Invalid file name: " + name + " must be a plain name, used once");
    }
    return hadoopPath(file);
  }

  private static Content text(List<String> lines) {
    StringBuilder text = new StringBuilder();
    lines.forEach(line -> text.append(line).append('\n'));
    return (file, conf) -> Files.writeString(file, text, UTF_8);
  }

  private static Content sequenceFile(List<? extends Map.Entry<?, ?>> pairs) {
    return (file, conf) -> {
      try (SequenceFile.Writer writer =
          SequenceFile.createWriter(
              conf,
              SequenceFile.Writer.file(hadoopPath(file)),
              SequenceFile.Writer.keyClass(pairs.get(0).getKey().getClass()),
              SequenceFile.Writer.valueClass(pairs.get(0).getValue().getClass()),
              SequenceFile.Writer.compression(SequenceFile.CompressionType.NONE))) {
        for (Map.Entry<?, ?> pair : pairs) {
          writer.append(pair.getKey(), pair.getValue());
        }
      }
    };
  }

  private static Path hadoopPath(java.nio.file.Path file) {
    return new Path(file.toUri());
  }
}
