package org.shufflekit.inputs.internal.rows;

import java.io.IOException;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;
import org.shufflekit.inputs.Position;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.RowInputFormat;
import org.shufflekit.inputs.RowLayout;
import org.shufflekit.inputs.internal.ReadOptions;
import org.shufflekit.inputs.internal.files.FileListing;
import org.shufflekit.keys.internal.NamedClasses;

/** Reads the first good rows of a job's input at the client, reporting nothing. */
public final class FirstRows {
  /** The job's format of rows, which the shuffle and the runner hide behind their own. */
  private static final String FORMAT = "shufflekit.input.row.format";

  private FirstRows() {}

  /** Notes which format reads the rows, and the layout that it reads them by. */
  public static void configure(
      Configuration conf, Class<? extends InputFormat<Position, Row>> format, RowLayout layout) {
    conf.setClass(FORMAT, format, InputFormat.class);
    layout.store(conf);
  }

  static boolean isConfigured(Configuration conf) {
    return conf.get(FORMAT) != null;
  }

  /** Shows rows to a visitor for as long as it returns true. */
  static void visit(Configuration jobConf, Predicate<Row> visitor) throws IOException {
    Configuration conf = new Configuration(jobConf);
    conf.setBoolean(ReadOptions.SAMPLING, true);
    InputFormat<?, ?> format =
        ReflectionUtils.newInstance(
            NamedClasses.get(conf, FORMAT, RowInputFormat.class, InputFormat.class), conf);
    TaskAttemptContext context = new TaskAttemptContextImpl(conf, new TaskAttemptID());
    for (FileStatus file : FileListing.of(conf)) {
      InputSplit split = new FileSplit(file.getPath(), 0, file.getLen(), new String[0]);
      try (RecordReader<?, ?> reader = format.createRecordReader(split, context)) {
        reader.initialize(split, context);
        while (reader.nextKeyValue()) {
          if (!visitor.test((Row) reader.getCurrentValue())) {
            return;
          }
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new IOException("Cannot read " + file.getPath() + ": interrupted", e);
      }
    }
  }
}
