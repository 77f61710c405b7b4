package org.shufflekit.benchmarks.hadoop;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;

/** Rows per user and day. */
final class DailyVisits {
  private static final int DATE_LENGTH = "2023-10-01".length();

  private DailyVisits() {}

  /** Most keys are distinct, so combining would cost more than it saves. */
  static void expert(Job job) {
    SummingMapper.wire(job, ExpertMapper.class);
  }

  static void textbook(Job job) {
    SummingMapper.wire(job, TextbookMapper.class);
    job.setCombinerClass(LongSumReducer.class);
  }

  static final class TextbookMapper extends Mapper<Object, Text, Text, LongWritable> {
    private final Text userDay = new Text();
    private final LongWritable one = new LongWritable(1);

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(",", -1);
      userDay.set(fields[0] + "\t" + fields[1].substring(0, DATE_LENGTH));
      context.write(userDay, one);
    }
  }

  static final class ExpertMapper extends Mapper<Object, Text, Text, LongWritable> {
    private final Text userDay = new Text();
    private final LongWritable one = new LongWritable(1);

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      int comma = Ascii.indexOf(line.getBytes(), 0, ',');
      userDay.set(line.getBytes(), 0, comma + 1 + DATE_LENGTH);
      userDay.getBytes()[comma] = '\t';
      context.write(userDay, one);
    }
  }
}
