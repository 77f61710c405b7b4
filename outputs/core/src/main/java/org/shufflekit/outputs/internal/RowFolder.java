package org.shufflekit.outputs.internal;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitter;
import org.shufflekit.outputs.OutputException;

/** The output folder of rows, with Hadoop's own checks, committer and names. */
public final class RowFolder<K, V> extends FileOutputFormat<K, V> {
  /** A writer of a file beside the task's main one. */
  @Override
  public RecordWriter<K, V> getRecordWriter(TaskAttemptContext task) throws IOException {
    return RowFiles.ofSideOutput(task, workFolder(task)).newWriter(getOutputName(task));
  }

  /** The writer that Hadoop closes last. */
  public RecordWriter<K, V> getMainWriter(TaskAttemptContext task) throws IOException {
    Path bins = SharedBinFolder.of(task, getOutputCommitter(task));
    return RowFiles.ofMainOutput(task, workFolder(task), bins).newWriter(getOutputName(task));
  }

  Path workFolder(TaskAttemptContext task) throws IOException {
    if (getOutputCommitter(task) instanceof PathOutputCommitter paths
        && paths.getWorkPath() != null) {
      return paths.getWorkPath();
    }
    throw new OutputException("Cannot write rows: the job has no output folder");
  }
}
