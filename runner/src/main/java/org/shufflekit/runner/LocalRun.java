package org.shufflekit.runner;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;
import org.shufflekit.shuffle.internal.LocalCleanUp;

/** Runs one job on Hadoop's local runner, and returns only when its tasks have stopped. */
final class LocalRun {
  private static final int POLL_MILLIS = 4;
  private static final int LONGEST_POLL_MILLIS = 20;
  private static final int PATIENT_POLLS = 5000 / POLL_MILLIS;

  /** At most: keys beside the rows, in a map's output and again as a reducer fetches it. */
  private static final int TEMPORARY_BYTES_PER_INPUT_BYTE = 5;

  private final Job job;
  private final Consumer<String> notices;
  private final TaskWatch watch = new TaskWatch();

  /** {@code notices} hears why the job has to wait, if it does. */
  LocalRun(Job job, Consumer<String> notices) {
    this.notices = notices;
    this.job = job;
  }

  /**
   * @param onAccepted runs once Hadoop has accepted the output folder, before any task
   * @param onPoll runs often while the job does
   */
  void run(Step onAccepted, Step onPoll) throws IOException, InterruptedException {
    Configuration conf = job.getConfiguration();
    try (CacheLinks links = new CacheLinks(notices);
        TemporaryFolders temporary = new TemporaryFolders()) {
      links.reserve(job);
      Step giveBack = temporary.lendTo(conf);
      try {
        watch.over(() -> new Submission(onAccepted, this::prepareTasks).submit(job));
        await(onPoll);
      } finally {
        giveBack.run();
      }
    }
    if (!job.isSuccessful()) {
      Throwable cause = watch.failure();
      throw new JobFailedException(
          cause == null ? describeUnseenFailure(conf) : FailureMessages.of(cause), cause);
    }
  }

  /** Hadoop looks for room before it writes map output, and tells only its log if there is none. */
  private static String describeUnseenFailure(Configuration conf) throws IOException {
    long input = InputSize.of(conf).orElse(0);
    Path place = TemporaryFolders.firstPlace(conf);
    long free = place.toFile().getUsableSpace();
    if (free >= TEMPORARY_BYTES_PER_INPUT_BYTE * input) {
      return "The job failed inside Hadoop, whose log has the cause (--verbose shows it)";
    }
    return ("The job failed inside Hadoop, probably for lack of space: %s has %d MB free, for %d MB"
            + " of input. Name another temporary folder with hadoop.tmp.dir")
        .formatted(place, free >> 20, input >> 20);
  }

  private void prepareTasks() throws IOException, InterruptedException {
    Configuration conf = job.getConfiguration();
    // The local runner stays RUNNING for ever if it cannot make the committer, so try that here.
    try {
      ReflectionUtils.newInstance(job.getOutputFormatClass(), conf)
          .getOutputCommitter(
              new TaskAttemptContextImpl(
                  conf, TaskAttemptID.forName("attempt_local_0001_m_000000_0")));
    } catch (ClassNotFoundException | IOException | RuntimeException e) {
      throw new RunException("Cannot create the output committer", e);
    }
    WatchedTasks.install(conf);
  }

  private void await(Step onPoll) throws IOException, InterruptedException {
    try {
      // Asking takes time from the tasks, so a job that has run for longer is asked less often.
      for (int polls = 0; !job.isComplete(); polls++) {
        onPoll.run();
        Thread.sleep(Math.min(POLL_MILLIS + polls / 8, LONGEST_POLL_MILLIS));
      }
    } finally {
      if (!job.isComplete()) {
        stop();
      }
      LocalCleanUp.await(job);
    }
  }

  /** Killing the job would mark it as ended while its tasks still write, so stop those first. */
  private void stop() throws IOException, InterruptedException {
    watch.stop();
    for (int i = 0; i < PATIENT_POLLS && !job.isComplete(); i++) {
      Thread.sleep(POLL_MILLIS);
    }
    if (!job.isComplete()) {
      job.killJob();
    }
  }
}
