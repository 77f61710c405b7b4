package org.shufflekit.outputs.internal;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.jspecify.annotations.Nullable;
import org.shufflekit.outputs.OutputException;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.runs.internal.TaskResources;

/**
 * One folder for the bins of all tasks, which the job's commit takes for one more finished task's.
 * With a folder for each task, it would have to merge and delete each bin's folder once per task.
 */
final class SharedBinFolder {
  private SharedBinFolder() {}

  /**
   * Null unless the job is local, since only there does a task that fails end the job, and unless
   * the task has a main writer of ours, which calls {@link #refuseClashes} last.
   */
  static @Nullable Path of(TaskAttemptContext task, OutputCommitter committer) {
    Configuration conf = task.getConfiguration();
    boolean hasOurWriter =
        RowOutputFormat.class.getName().equals(conf.get(MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR))
            && (task.getTaskAttemptID().getTaskType() == TaskType.REDUCE
                || task.getNumReduceTasks() == 0);
    return hasOurWriter
            && TaskResources.isLocal(conf)
            && conf.getInt(FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION, 2) == 1
            && committer.getClass() == FileOutputCommitter.class
        ? new Path(((FileOutputCommitter) committer).getJobAttemptPath(task), "bins")
        : null;
  }

  /** Fails if a file in a task's own folder has a bin's name. The commit would keep only one. */
  static void refuseClashes(FileSystem fs, Path own, Path shared) throws IOException {
    if (!fs.exists(shared) || !fs.exists(own)) {
      return;
    }
    for (FileStatus entry : fs.listStatus(own)) {
      Path twin = new Path(shared, new Path(null, null, "./" + entry.getPath().getName()));
      if (entry.isDirectory()) {
        refuseClashes(fs, entry.getPath(), twin);
      } else if (fs.exists(twin)) {
        throw new OutputException(
            "Cannot write " + twin.getName() + " twice: a bin has the name of another output");
      }
    }
  }
}
