package org.shufflekit.shuffle.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.shufflekit.inputs.internal.ForwardingReader;

/**
 * Stands in front of the job's input formats. Making splits is the last step of a submission that
 * may change the configuration, so what depends on the finished job is decided here.
 */
class ShuffleInputFormat<A, B> extends InputFormat<A, B> {
  @Override
  public List<InputSplit> getSplits(JobContext job) throws IOException, InterruptedException {
    Configuration conf = job.getConfiguration();
    Wiring.checkIntact(conf);
    Wiring.checkPathsAreRead(conf);
    Plan plan = Plan.load(conf);
    if (plan.hasOverallLimit() || plan.cuts != null) {
      conf.setInt(MRJobConfig.NUM_REDUCES, plan.cuts == null ? 1 : plan.cuts.partitions());
    }
    List<ShuffleSplit> splits = Splits.of(plan, job);
    plan.storeSources(conf);
    Transport.choose(conf, splits.size(), Splits.totalLength(splits)).store(conf);
    if (plan.totalOrder && plan.cuts == null && job.getNumReduceTasks() > 1) {
      new RangeSampler(plan, job, splits).cutPoints().store(conf);
    }
    return new ArrayList<>(splits);
  }

  @Override
  public RecordReader<A, B> createRecordReader(InputSplit input, TaskAttemptContext task)
      throws IOException, InterruptedException {
    ShuffleSplit split = (ShuffleSplit) input;
    Source source = Plan.loadSource(task.getConfiguration(), split.source);
    InputFormat<A, B> format = source.newFormat(source.overlay(task.getConfiguration()));
    RecordReader<A, B> original = format.createRecordReader(split.original(), task);
    split.reader = original;
    return new ForwardingReader<>(original) {
      @Override
      public void initialize(InputSplit ignored, TaskAttemptContext context)
          throws IOException, InterruptedException {
        reader.initialize(split.original(), context);
      }
    };
  }
}
