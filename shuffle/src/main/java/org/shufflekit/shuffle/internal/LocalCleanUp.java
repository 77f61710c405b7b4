package org.shufflekit.shuffle.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.mapreduce.Job;
import org.shufflekit.runs.internal.TaskResources;

/**
 * The local runner removes a job's distributed-cache links from the working folder only after it
 * has reported the job's end. The next job could find them there, and then lose them.
 */
public final class LocalCleanUp {
  private static final int POLL_MILLIS = 4;
  private static final int PATIENT_POLLS = 5000 / POLL_MILLIS;

  private LocalCleanUp() {}

  /** Returns once a job that has ended has no links left. Its job file is removed after them. */
  public static void await(Job job) throws IOException, InterruptedException {
    if (TaskResources.isLocal(job.getConfiguration())
        && (job.getCacheFiles() != null || job.getCacheArchives() != null)) {
      Path jobFile = Path.of(new org.apache.hadoop.fs.Path(job.getJobFile()).toUri().getPath());
      for (int i = 0; i < PATIENT_POLLS && Files.exists(jobFile); i++) {
        Thread.sleep(POLL_MILLIS);
      }
    }
  }
}
