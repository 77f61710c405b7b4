package org.shufflekit.outputs.internal;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.NamedClasses;
import org.shufflekit.outputs.OutputException;
import org.shufflekit.outputs.RowOutputFormat;

/**
 * Opens the files of a task's bins through {@link MultipleOutputs}, but closes their writers
 * itself: {@code MultipleOutputs.close} swallows unchecked failures, and cannot close one file
 * alone. Files of our own format get the same names without it, which is quicker.
 */
public final class BinFiles {
  private static final String FORMAT = "shufflekit.bins.format";
  private static final String KEY_CLASS = "shufflekit.bins.key.class";
  private static final String VALUE_CLASS = "shufflekit.bins.value.class";

  private final TaskInputOutputContext<?, ?, ?, ?> task;
  private final Class<?> format;
  private @Nullable BinContext context;
  private @Nullable BinPaths paths;
  private @Nullable RowFiles rows;

  BinFiles(TaskInputOutputContext<?, ?, ?, ?> task) throws OutputException {
    this.task = task;
    Class<?> own = NamedClasses.find(task.getConfiguration(), FORMAT, OutputFormat.class);
    format = own != null ? own : TaskOutput.formatOf(task);
    if (format == NullOutputFormat.class) {
      throw new OutputException(
          "Cannot write bins with NullOutputFormat: choose a format that writes files");
    }
  }

  /** Creates the job's main output files only when they get a record. */
  public static void makeLazy(Job job) {
    // Our format is lazy by a setting, which holds whether it is chosen before or after.
    job.getConfiguration().setBoolean(RowWriter.LAZY, true);
    Class<?> format = TaskOutput.formatOf(job);
    if (format != RowOutputFormat.class) {
      job.getConfiguration().setClass(LazyOutputFormat.OUTPUT_FORMAT, format, OutputFormat.class);
      job.setOutputFormatClass(LazyMainFormat.class);
    }
  }

  public static void setFormat(
      Configuration conf, Class<?> format, Class<?> keyClass, Class<?> valueClass) {
    conf.setClass(FORMAT, format, OutputFormat.class);
    conf.setClass(KEY_CLASS, keyClass, Object.class);
    conf.setClass(VALUE_CLASS, valueClass, Object.class);
  }

  Class<?> format() {
    return format;
  }

  File open(BinNames.Name name) throws IOException {
    if (context == null || paths == null) {
      paths = new BinPaths(task);
      context = new BinContext(task, format);
      Configuration conf = context.configuration();
      if (conf.get(FORMAT) != null) {
        conf.set(MRJobConfig.OUTPUT_KEY_CLASS, conf.get(KEY_CLASS));
        conf.set(MRJobConfig.OUTPUT_VALUE_CLASS, conf.get(VALUE_CLASS));
      }
      if (format == RowOutputFormat.class) {
        Path shared = SharedBinFolder.of(task, task.getOutputCommitter());
        Path folder = shared != null ? shared : new RowFolder<>().workFolder(task);
        rows = RowFiles.ofSideOutput(context.taskContext(), folder);
      }
    }
    paths.check(name);
    return new File(
        name, context, rows == null ? context.newWriter(name.path()) : rows.newWriter(name.path()));
  }

  /**
   * Fails if the format put a bin somewhere else than under its name, where bins would overwrite
   * each other. Only one bin needs checking, and only this committer shows a task's files.
   */
  void checkNamed(BinNames.Name closedBin) throws IOException {
    if (format == RowOutputFormat.class
        || !(task.getOutputCommitter() instanceof FileOutputCommitter committer)) {
      return;
    }
    Path file =
        new Path(
            committer.getWorkPath(), FileOutputFormat.getUniqueFile(task, closedBin.path(), ""));
    FileSystem fs = file.getFileSystem(task.getConfiguration());
    if (!fs.exists(file.getParent())
        || fs.listStatus(file.getParent(), path -> path.getName().startsWith(file.getName())).length
            == 0) {
      throw new OutputException(
          "Cannot write bins with "
              + format.getName()
              + ": it does not name its files as MultipleOutputs asks");
    }
  }

  /** One bin's file, which is created by the first write. */
  static final class File {
    private final BinNames.Name name;
    private final BinContext context;
    private final RecordWriter<@Nullable Object, @Nullable Object> writer;

    private File(
        BinNames.Name name,
        BinContext context,
        RecordWriter<@Nullable Object, @Nullable Object> writer) {
      this.name = name;
      this.context = context;
      this.writer = writer;
    }

    void write(@Nullable Object key, @Nullable Object value)
        throws IOException, InterruptedException {
      writer.write(key, value);
    }

    void close() throws IOException, InterruptedException {
      try {
        writer.close(context.taskContext());
      } catch (IOException | RuntimeException e) {
        throw new OutputException("Cannot close bin '" + name.display() + "': " + e, e);
      }
    }

    /** Lets go of the file of a task that is failing. */
    void abandon() {
      try {
        close();
      } catch (IOException e) {
        // The failure that led here is the one to report.
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
