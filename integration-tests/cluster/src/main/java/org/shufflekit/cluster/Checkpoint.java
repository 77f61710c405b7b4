package org.shufflekit.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskID;

/**
 * Where a test can catch a task attempt, through a local folder. After so many rows the attempt
 * leaves a file named {@code ATTEMPT_ID@PID} there, and waits while there is one named for its
 * task, such as {@code m0}.
 */
final class Checkpoint {
  static final String FOLDER = "held-job.checkpoints";
  static final int ROWS = 40_000;

  private int rows;

  void count(TaskAttemptContext context) throws IOException, InterruptedException {
    if (++rows != ROWS) {
      return;
    }
    Path folder = Path.of(context.getConfiguration().get(FOLDER));
    TaskAttemptID attempt = context.getTaskAttemptID();
    Files.createFile(folder.resolve(attempt + "@" + ProcessHandle.current().pid()));
    while (Files.exists(folder.resolve(taskOf(attempt)))) {
      context.progress();
      Thread.sleep(50);
    }
  }

  static String taskOf(TaskAttemptID attempt) {
    return TaskID.getRepresentingCharacter(attempt.getTaskType())
        + Integer.toString(attempt.getTaskID().getId());
  }
}
