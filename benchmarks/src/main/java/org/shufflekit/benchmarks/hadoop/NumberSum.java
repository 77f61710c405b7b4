package org.shufflekit.benchmarks.hadoop;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/** The sum of all numbers, which are taken to be integers that add up within a long. */
public final class NumberSum {
  private NumberSum() {}

  public static void expert(Job job) {
    SummingMapper.wire(job, ExpertMapper.class);
    job.setNumReduceTasks(1);
    // Each map writes one record.
    job.getConfiguration().setInt("mapreduce.task.io.sort.mb", 1);
  }

  static final class ExpertMapper extends Mapper<Object, Text, Text, LongWritable> {
    private long sum;

    @Override
    protected void map(Object offset, Text line, Context context) {
      byte[] bytes = line.getBytes();
      int end = line.getLength();
      for (int at = 0; at < end; at++) {
        boolean negative = bytes[at] == '-';
        long value = 0;
        for (at += negative ? 1 : 0; at < end && bytes[at] != ' '; at++) {
          value = value * 10 + bytes[at] - '0';
        }
        sum += negative ? -value : value;
      }
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      context.write(new Text("sum"), new LongWritable(sum));
    }
  }
}
