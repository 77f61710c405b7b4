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
  /** A task may open thousands of files beside its main one, and each buffer has to be cleared. */
  private static final int SIDE_BUFFER_BYTES = 4096;

  private static final String MAIN_WRITER = "shufflekit.output.main-writer";

  final RowEncoder encoder;
  final boolean lazy;
  private final TaskAttemptContext task;
  private final Path folder;
  private final String ending;
  private final FileSystem fs;
  private final FsPermission permission;

  /** Whether these are the task's main output, which closes last and so checks on the bins. */
  private final boolean isMain;

  private final @Nullable Path bins;

  private RowFiles(TaskAttemptContext task, Path folder, boolean isMain, @Nullable Path bins)
      throws IOException {
    this.isMain = isMain;
    this.bins = bins;
    this.task = task;
    this.folder = folder;
    encoder = RowEncoder.of(task);
    lazy = task.getConfiguration().getBoolean(RowWriter.LAZY, false);
    ending = FileOutputFormat.getUniqueFile(task, "", encoder.extension());
    fs = folder.getFileSystem(task.getConfiguration());
    permission =
        FsCreateModes.applyUMask(
            FsPermission.getFileDefault(), FsPermission.getUMask(fs.getConf()));
  }

  /** The files in the folder that a committer gives this task. */
  public static RowFiles of(TaskAttemptContext task, OutputCommitter committer) throws IOException {
    return new RowFiles(
        task, workFolder(committer), claimMain(task), SharedBinFolder.of(task, committer));
  }

  /**
   * Hadoop asks for the main writer first. {@code MultipleOutputs} passes the claim on to others.
   */
  private static boolean claimMain(TaskAttemptContext task) {
    String attempt = task.getTaskAttemptID().toString();
    boolean isFirst = !attempt.equals(task.getConfiguration().get(MAIN_WRITER));
    task.getConfiguration().set(MAIN_WRITER, attempt);
    return isFirst;
  }

  /** The files of bins, in {@code shared} if there is such a folder. */
  static RowFiles ofBins(TaskAttemptContext task, @Nullable Path shared) throws IOException {
    Path folder =
        shared != null ? shared : workFolder(new RowOutputFormat<>().getOutputCommitter(task));
    return new RowFiles(task, folder, /* isMain= */ false, null);
  }

  private static Path workFolder(OutputCommitter committer) throws IOException {
    if (committer instanceof PathOutputCommitter paths && paths.getWorkPath() != null) {
      return paths.getWorkPath();
    }
    throw new OutputException("Cannot write rows: the job has no output folder");
  }

  /** A writer of this task's file with a base name such as {@code part}. */
  public <K, V> RecordWriter<K, V> newWriter(String baseName) throws IOException {
    return new RowWriter<>(this, baseName + ending);
  }

  void checkAfterClosing() throws IOException {
    if (!isMain) {
      return;
    }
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
        // A file system that keeps checksums passes a block on in small pieces.
        isMain ? RowBlock.FULL : SIDE_BUFFER_BYTES,
        fs.getDefaultReplication(file),
        fs.getDefaultBlockSize(file),
        task);
  }
}
