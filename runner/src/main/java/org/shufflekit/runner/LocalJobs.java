package org.shufflekit.runner;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.shufflekit.runs.internal.TaskResources;

/** Runs any Hadoop job in this process, on all cores. */
public final class LocalJobs {
  private LocalJobs() {}

  /**
   * Runs the job with {@linkplain #applyDefaults our defaults}, and removes its temporary files.
   * The first task to fail stops the others, and interrupting this thread stops them all.
   *
   * @return the job's counters
   * @throws JobFailedException if the job fails; its cause is what the failing task threw
   * @throws IllegalArgumentException if the job is configured for a cluster
   */
  public static Counters run(Job job) throws IOException, InterruptedException {
    if (!TaskResources.isLocal(job.getConfiguration())) {
      throw new IllegalArgumentException(
          "Cannot run locally: mapreduce.framework.name is "
              + job.getConfiguration().get("mapreduce.framework.name"));
    }
    applyDefaults(job);
    new LocalRun(job, notice -> {}).run(() -> {}, () -> {});
    return job.getCounters();
  }

  /**
   * Suits Hadoop's local runner to this machine and the job's input: parallel tasks, even splits,
   * buffers that fit the heap, quick polling, and no .crc files. Call it once the input is set.
   *
   * <p>It changes no setting that has been chosen already, and nothing at all when the job is
   * configured for a cluster.
   */
  public static void applyDefaults(Job job) throws IOException {
    Configuration conf = job.getConfiguration();
    if (TaskResources.isLocal(conf)) {
      LocalDefaults.applyFileSystem(conf);
      LocalDefaults.applyTasks(conf, InputSize.of(conf));
    }
  }
}
