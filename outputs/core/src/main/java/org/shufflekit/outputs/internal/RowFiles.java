package org.shufflekit.outputs.internal;

import java.io.IOException;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsCreateModes;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.jspecify.annotations.Nullable;

/** Makes a task's files of rows. What they share is found once, since bins need thousands. */
final class RowFiles {
  /** A task may open thousands of files beside its main one, and each buffer has to be cleared. */
  private static final int SIDE_BUFFER_BYTES = 4096;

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

  /** The task's main output, where {@code bins} is the {@link SharedBinFolder} if it has one. */
  static RowFiles ofMainOutput(TaskAttemptContext task, Path folder, @Nullable Path bins)
      throws IOException {
    return new RowFiles(task, folder, /* isMain= */ true, bins);
  }

  /** Bins, and the files of {@code MultipleOutputs}. */
  static RowFiles ofSideOutput(TaskAttemptContext task, Path folder) throws IOException {
    return new RowFiles(task, folder, /* isMain= */ false, null);
  }

  /** A writer of this task's file with a base name such as {@code part}. */
  <K, V> RecordWriter<K, V> newWriter(String baseName) throws IOException {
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

  FSDataOutputStream create(String name) throws IOException {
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
