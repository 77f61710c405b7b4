package org.shufflekit.benchmarks.hadoop;

import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** Rows of actions, grouped by user and ordered by time. */
public final class GroupedSort {
  private GroupedSort() {}

  static void expert(Job job) {
    textbook(job);
    job.setMapperClass(ExpertMapper.class);
    UserTime.wire(job);
  }

  static void textbook(Job job) {
    job.setMapperClass(TextbookMapper.class);
    job.setMapOutputKeyClass(UserTime.class);
    job.setMapOutputValueClass(Text.class);
    job.setPartitionerClass(UserTime.ByUser.class);
    job.setGroupingComparatorClass(UserTime.ObjectGrouping.class);
    job.setReducerClass(LineReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(NullWritable.class);
  }

  static final class TextbookMapper extends Mapper<Object, Text, UserTime, Text> {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(",", -1);
      UserTime key = new UserTime();
      key.user.set(fields[0]);
      key.time = Long.parseLong(fields[1]);
      context.write(key, line);
    }
  }

  static final class ExpertMapper extends Mapper<Object, Text, UserTime, Text> {
    private final UserTime key = new UserTime();

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      byte[] bytes = line.getBytes();
      int first = Ascii.indexOf(bytes, 0, ',');
      key.user.set(bytes, 0, first);
      key.time = Ascii.digits(bytes, first + 1, Ascii.indexOf(bytes, first + 1, ','));
      context.write(key, line);
    }
  }

  /** Writes each group's lines, whatever the key. */
  public static class LineReducer<K> extends Reducer<K, Text, Text, NullWritable> {
    @Override
    protected void reduce(K key, Iterable<Text> lines, Context context)
        throws IOException, InterruptedException {
      for (Text line : lines) {
        context.write(line, NullWritable.get());
      }
    }
  }
}
