package org.shufflekit.outputs.internal;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsCreateModes;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitter;
import org.jspecify.annotations.Nullable;
import org.shufflekit.outputs.OutputException;
import org.shufflekit.outputs.RowOutputFormat;

/** Makes a task's files of rows. What they share is found once, since bins need thousands. */
public final class RowFiles {
  /** Rows come in blocks, so a larger buffer would only be more to clear for each bin. */
  private static final int STREAM_BUFFER_BYTES = 4096;

  private final TaskAttemptContext task;
  private final RowEncoder encoder;
  private final Path folder;
  private final String ending;
  private final FileSystem fs;
  private final FsPermission permission;
  private final @Nullable Path bins;

  private RowFiles(TaskAttemptContext task, Path folder, @Nullable Path bins) throws IOException {
    this.bins = bins;
    this.task = task;
    this.folder = folder;
    encoder = RowEncoder.of(task);
    ending = FileOutputFormat.getUniqueFile(task, "", encoder.extension());
    fs = folder.getFileSystem(task.getConfiguration());
    permission =
        FsCreateModes.applyUMask(
            FsPermission.getFileDefault(), FsPermission.getUMask(fs.getConf()));
  }

  /** The files in the folder that a committer gives this task. */
  public static RowFiles of(TaskAttemptContext task, OutputCommitter committer) throws IOException {
    if (committer instanceof PathOutputCommitter paths && paths.getWorkPath() != null) {
      return new RowFiles(task, paths.getWorkPath(), SharedBinFolder.of(task, committer));
    }
    throw new OutputException("Cannot write rows: the job has no output folder");
  }

  /** The files of bins, in {@code shared} if there is such a folder. */
  static RowFiles ofBins(TaskAttemptContext task, @Nullable Path shared) throws IOException {
    return shared != null
        ? new RowFiles(task, shared, null)
        : of(task, new RowOutputFormat<>().getOutputCommitter(task));
  }

  /** A writer of this task's file with a base name such as {@code part}. */
  public <K, V> RecordWriter<K, V> newWriter(String baseName) throws IOException {
    return new RowWriter<>(encoder, this, baseName + ending, task);
  }

  void checkAfterClosing() throws IOException {
    UnclosedBins.check(task.getConfiguration());
    if (bins != null) {
      SharedBinFolder.refuseClashes(fs, folder, bins);
    }
  }

  OutputStream create(String name) throws IOException {
    Path file = new Path(folder, name);
    return fs.create(
        file,
        permission,
        /* overwrite= */ false,
        STREAM_BUFFER_BYTES,
        fs.getDefaultReplication(file),
        fs.getDefaultBlockSize(file),
        task);
  }
}
