package org.shufflekit.outputs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** A plain Hadoop job on the local runner, whose tasks do what a test's lambda says. */
final class ScriptedJob {
  interface Script {
    void run(TaskInputOutputContext<?, ?, Object, Object> context)
        throws IOException, InterruptedException;
  }

  private static volatile Script script;
  private static final AtomicReference<Throwable> failure = new AtomicReference<>();

  final Job job;
  private final java.nio.file.Path folder;

  /** A map-only job with the given number of tasks, which writes through {@link TestFileSystem}. */
  ScriptedJob(java.nio.file.Path parent, int maps) throws IOException {
    folder = Files.createTempDirectory(parent, "job");
    job = Job.getInstance();
    set("hadoop.tmp.dir", folder.resolve("tmp").toString());
    set("mapreduce.jobtracker.staging.root.dir", folder.resolve("staging").toString());
    set("fs.test.impl", TestFileSystem.class.getName());
    set("fs.test.impl.disable.cache", "true");
    for (int i = 0; i < maps; i++) {
      FileInputFormat.addInputPath(
          job, new Path(Files.writeString(folder.resolve("in" + i), "x\n").toUri()));
    }
    FileOutputFormat.setOutputPath(job, new Path("test://" + file("")));
    job.setMapperClass(ScriptMapper.class);
    job.setNumReduceTasks(0);
  }

  ScriptedJob set(String setting, String value) {
    job.getConfiguration().set(setting, value);
    return this;
  }

  ScriptedJob inReducers(int reducers) {
    job.setMapperClass(Mapper.class);
    job.setReducerClass(ScriptReducer.class);
    job.setNumReduceTasks(reducers);
    return this;
  }

  void run(Script body) throws Exception {
    assertThat(succeeds(body)).as("success, after %s", failure.get()).isTrue();
  }

  /** Runs a job that must fail, and returns what the script threw, if anything. */
  Throwable failureOf(Script body) throws Exception {
    assertThat(succeeds(body)).isFalse();
    assertThat(file("_SUCCESS")).doesNotExist();
    return failure.get();
  }

  java.nio.file.Path file(String name) {
    return folder.resolve("out").resolve(name);
  }

  /** The files that a next job would see, by relative path. */
  List<String> names() throws IOException {
    try (Stream<java.nio.file.Path> files = Files.walk(file(""))) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> file("").relativize(file).toString())
          .filter(name -> !name.equals("_SUCCESS"))
          .sorted()
          .toList();
    }
  }

  String text(String name) throws IOException {
    return Files.readString(file(name));
  }

  long count(Enum<?> counter) throws IOException {
    return job.getCounters().findCounter(counter).getValue();
  }

  Map<String, Long> binCounts() throws IOException {
    Map<String, Long> counts = new TreeMap<>();
    job.getCounters()
        .getGroup(Bins.COUNTER_GROUP)
        .forEach(counter -> counts.put(counter.getName(), counter.getValue()));
    return counts;
  }

  static int taskNumber(TaskAttemptContext context) {
    return context.getTaskAttemptID().getTaskID().getId();
  }

  private boolean succeeds(Script body) throws Exception {
    prepare(body);
    return job.waitForCompletion(false);
  }

  private static void prepare(Script body) {
    script = body;
    failure.set(null);
  }

  private static void play(TaskInputOutputContext<?, ?, Object, Object> context)
      throws IOException, InterruptedException {
    try {
      script.run(context);
    } catch (IOException | RuntimeException | Error e) {
      failure.set(e);
      throw e;
    }
  }

  static final class ScriptMapper extends Mapper<Object, Object, Object, Object> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      play(context);
    }
  }

  static final class ScriptReducer extends Reducer<Object, Object, Object, Object> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      play(context);
    }
  }
}
