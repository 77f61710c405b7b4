package org.shufflekit.outputs.internal;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitter;
import org.shufflekit.outputs.OutputException;
import org.shufflekit.outputs.RowOutputFormat;

/** Makes a task's files of rows. What they share is found once, since bins need thousands. */
public final class RowFiles {
  private final RowEncoder encoder;
  private final Path folder;
  private final FileSystem fs;

  public RowFiles(TaskAttemptContext task, Path folder) throws IOException {
    this.folder = folder;
    encoder = RowEncoder.of(task);
    fs = folder.getFileSystem(task.getConfiguration());
  }

  /** Where the job's committer wants this task's files. */
  public static Path workFolder(TaskAttemptContext task) throws IOException {
    OutputCommitter committer = new RowOutputFormat<>().getOutputCommitter(task);
    if (committer instanceof PathOutputCommitter paths && paths.getWorkPath() != null) {
      return paths.getWorkPath();
    }
    throw new OutputException("Cannot write rows: the job has no output folder");
  }

  /** A writer of the file that the task's configuration names now. */
  public <K, V> RecordWriter<K, V> newWriter(TaskAttemptContext task) throws IOException {
    String base = task.getConfiguration().get("mapreduce.output.basename", "part");
    String name = FileOutputFormat.getUniqueFile(task, base, encoder.extension());
    return new RowWriter<>(encoder, fs, new Path(folder, name), task);
  }
}
