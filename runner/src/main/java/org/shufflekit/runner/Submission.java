package org.shufflekit.runner;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/**
 * Submits a job with a step on either side of its splits being made. That is the one moment when
 * Hadoop has checked the output folder and not yet written the configuration or started a task.
 */
record Submission(Step beforeSplits, Step afterSplits) {
  private static final ThreadLocal<Submission> CURRENT = new ThreadLocal<>();

  void submit(Job job) throws IOException, InterruptedException {
    Configuration conf = job.getConfiguration();
    if (conf.get("mapred.mapper.class") != null || conf.get("mapred.reducer.class") != null) {
      throw new IllegalArgumentException(
          "Cannot run a job written for org.apache.hadoop.mapred: use org.apache.hadoop.mapreduce");
    }
    StandIn.INPUT.install(conf, Hook.class);
    CURRENT.set(this);
    try {
      job.submit();
    } catch (ClassNotFoundException e) {
      throw new RunException("Cannot load a class of the job", e);
    } finally {
      CURRENT.remove();
      for (StandIn standIn : StandIn.values()) {
        standIn.remove(conf);
      }
    }
  }

  static final class Hook extends InputFormat<Object, Object> {
    @Override
    public List<InputSplit> getSplits(JobContext job) throws IOException, InterruptedException {
      Submission submission = Objects.requireNonNull(CURRENT.get());
      Configuration conf = job.getConfiguration();
      StandIn.INPUT.restore(conf);
      InputFormat<?, ?> original = StandIn.INPUT.newOriginal(conf);
      StandIn.INPUT.remove(conf);
      submission.beforeSplits.run();
      List<InputSplit> splits = original.getSplits(job);
      submission.afterSplits.run();
      return splits;
    }

    @Override
    public RecordReader<Object, Object> createRecordReader(
        InputSplit split, TaskAttemptContext task) {
      throw new IllegalStateException("The hook is gone before any task starts");
    }
  }
}
