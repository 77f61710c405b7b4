package org.shufflekit.runner;

import java.io.IOException;
import java.io.PrintStream;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCompletionEvent;
import org.jspecify.annotations.Nullable;
import org.shufflekit.runner.internal.JobJar;

/** Runs one job on a cluster, and kills it if this process stops waiting. */
final class ClusterRun {
  private static final int EVENTS_PER_CALL = 1000;

  private final Job job;
  private final PrintStream err;
  private int eventsSeen;
  private @Nullable String lastTaskFailure;

  ClusterRun(Job job, PrintStream err) {
    this.job = job;
    this.err = err;
  }

  static void applyDefaults(Job job, Class<?> jobClass) {
    Configuration conf = job.getConfiguration();
    Defaults.commitWholeJobs(conf);
    // Tasks then see the job jar's Avro, while Hadoop's own classes keep the one it bundles.
    Defaults.set(conf, "mapreduce.job.classloader", true);
    openJavaLangToTheMaster(conf);
    String jar = System.getProperty(JobJar.LOCATION);
    if (job.getJar() != null) {
      return;
    }
    if (jar != null) {
      job.setJar(jar);
    } else {
      job.setJarByClass(jobClass);
    }
  }

  /**
   * An older Hadoop's application master does not start on Java 17 without this, and a site that
   * runs on an older Java has no reason to have set it.
   */
  private static void openJavaLangToTheMaster(Configuration conf) {
    String setting = MRJobConfig.MR_AM_ADMIN_COMMAND_OPTS;
    String sites = Objects.requireNonNullElse(conf.getRaw(setting), "");
    conf.set(setting, sites + " --add-opens=java.base/java.lang=ALL-UNNAMED");
  }

  /** The steps are those of {@link LocalRun#run}. */
  void run(Step onAccepted, Step onPoll) throws IOException, InterruptedException {
    new Submission(onAccepted, () -> {}).submit(job);
    boolean ended = false;
    try {
      err.println("Submitted " + job.getJobID() + ": " + job.getTrackingURL());
      while (!job.isComplete()) {
        onPoll.run();
        noteTaskFailures();
        Thread.sleep(Job.getProgressPollInterval(job.getConfiguration()));
      }
      ended = true;
    } finally {
      if (!ended) {
        kill();
      }
    }
    if (!job.isSuccessful()) {
      throw new JobFailedException(describeFailure(), null);
    }
  }

  /** Asks while the job runs, since without a history server nobody can be asked afterwards. */
  private void noteTaskFailures() throws IOException, InterruptedException {
    TaskCompletionEvent[] events;
    do {
      events = job.getTaskCompletionEvents(eventsSeen, EVENTS_PER_CALL);
      eventsSeen += events.length;
      for (TaskCompletionEvent event : events) {
        if (event.getStatus() == TaskCompletionEvent.Status.FAILED
            || event.getStatus() == TaskCompletionEvent.Status.TIPFAILED) {
          String[] diagnostics = job.getTaskDiagnostics(event.getTaskAttemptId());
          if (diagnostics != null && diagnostics.length > 0 && !diagnostics[0].isBlank()) {
            lastTaskFailure = FailureMessages.ofDiagnostics(diagnostics[0]);
          }
        }
      }
    } while (events.length == EVENTS_PER_CALL);
  }

  private String describeFailure() throws IOException, InterruptedException {
    JobStatus status = job.getStatus();
    String reported = FailureMessages.ofDiagnostics(status.getFailureInfo());
    if (status.getState() == JobStatus.State.KILLED) {
      return ("The job was killed. " + reported).strip();
    }
    try {
      noteTaskFailures();
    } catch (IOException noHistory) {
      // What was noted while the job ran will have to do.
    }
    // A task attempt that failed and was retried is not why a job fails in its commit.
    boolean taskFailed = status.getFailureInfo().isBlank() || reported.contains("Task failed");
    return lastTaskFailure != null && taskFailed ? lastTaskFailure : "The job failed. " + reported;
  }

  private void kill() {
    Thread.interrupted(); // or the call to the cluster would be interrupted too
    try {
      job.killJob();
      err.println("Killed " + job.getJobID());
    } catch (IOException | RuntimeException e) {
      err.println("Cannot kill " + job.getJobID() + ": " + FailureMessages.of(e));
    }
  }
}
