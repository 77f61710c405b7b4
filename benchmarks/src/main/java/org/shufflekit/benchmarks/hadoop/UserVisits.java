package org.shufflekit.benchmarks.hadoop;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.stream.IntStream;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** Each user's first visit and number of visits, by secondary sort as in shufflekit's job. */
final class UserVisits {
  /** A time travels as its digits read as one number, which sorts rightly and needs no calendar. */
  private static final String TIME = "0000-00-00 00:00:00, ";

  private static final int[] DIGITS =
      IntStream.range(0, TIME.length()).filter(i -> TIME.charAt(i) == '0').toArray();

  private UserVisits() {}

  static void expert(Job job) {
    job.setMapperClass(ExpertMapper.class);
    UserTime.wire(job);
    job.setMapOutputValueClass(NullWritable.class);
    job.setReducerClass(FirstVisitReducer.class);
  }

  static final class ExpertMapper extends Mapper<Object, Text, UserTime, NullWritable> {
    private final UserTime key = new UserTime();

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      byte[] bytes = line.getBytes();
      long time = 0;
      for (int at : DIGITS) {
        time = time * 10 + bytes[at] - '0';
      }
      key.time = time;
      key.user.set(bytes, TIME.length(), line.getLength() - TIME.length());
      context.write(key, NullWritable.get());
    }
  }

  static final class FirstVisitReducer extends Reducer<UserTime, NullWritable, Text, LongWritable> {
    private final byte[] time = TIME.getBytes(UTF_8);
    private final Text first = new Text();
    private final LongWritable count = new LongWritable();

    @Override
    protected void reduce(UserTime key, Iterable<NullWritable> visits, Context context)
        throws IOException, InterruptedException {
      long rest = key.time;
      for (int i = DIGITS.length - 1; i >= 0; i--) {
        time[DIGITS[i]] = (byte) ('0' + rest % 10);
        rest /= 10;
      }
      first.set(time);
      first.append(key.user.getBytes(), 0, key.user.getLength());
      long seen = 0;
      for (NullWritable unused : visits) {
        seen++;
      }
      count.set(seen);
      context.write(first, count);
    }
  }
}
