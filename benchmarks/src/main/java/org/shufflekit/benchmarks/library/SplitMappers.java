package org.shufflekit.benchmarks.library;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.shufflekit.combiners.Aggregations;
import org.shufflekit.inputs.LineInputFormat;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.shuffle.Shuffle;

/** Jobs whose mappers are as in a textbook, with {@code String.split}. */
final class SplitMappers {
  record UserDay(String user, String day) {}

  private SplitMappers() {}

  static void countOnOurFormats(Job job) throws IOException {
    job.setInputFormatClass(LineInputFormat.class);
    RowOutputFormat.configure(job);
    Shuffle.on(UserDay.class)
        .map(DayMapper.class, LongWritable.class)
        .aggregate(Aggregations.count())
        .applyTo(job);
  }

  /** The textbook's count, changed only in its key. */
  static void movedCount(Job job) throws IOException {
    Shuffle.on(UserDay.class)
        .map(DayMapper.class, LongWritable.class)
        .combine(DayCombiner.class)
        .reduce(DayReducer.class)
        .applyTo(job);
  }

  /** The textbook's secondary sort, changed only in its key. */
  static void movedSort(Job job) throws IOException {
    Shuffle.on(KeyForms.Visit.class)
        .groupBy("user")
        .map(VisitMapper.class, Text.class)
        .reduce(KeyForms.VisitReducer.class)
        .applyTo(job);
  }

  static final class DayMapper extends Mapper<LongWritable, Text, UserDay, LongWritable> {
    private final LongWritable one = new LongWritable(1);

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(",", -1);
      context.write(new UserDay(fields[0], fields[1].substring(0, 10)), one);
    }
  }

  static final class DayCombiner extends LongSumReducer<UserDay> {}

  static final class DayReducer extends Reducer<UserDay, LongWritable, Text, LongWritable> {
    private final Text userDay = new Text();
    private final LongWritable total = new LongWritable();

    @Override
    protected void reduce(UserDay key, Iterable<LongWritable> counts, Context context)
        throws IOException, InterruptedException {
      long sum = 0;
      for (LongWritable count : counts) {
        sum += count.get();
      }
      userDay.set(key.user() + "\t" + key.day());
      total.set(sum);
      context.write(userDay, total);
    }
  }

  static final class VisitMapper extends Mapper<LongWritable, Text, KeyForms.Visit, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(",", -1);
      context.write(new KeyForms.Visit(fields[0], Long.parseLong(fields[1])), line);
    }
  }
}
