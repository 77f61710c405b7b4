package org.shufflekit.benchmarks.hadoop;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;

/** Minutes per female user, where above 120. */
public final class DwellTime {
  private static final long THRESHOLD = 120;

  private DwellTime() {}

  public static void expert(Job job) {
    SummingMapper.wire(job, ExpertMapper.class);
    job.setReducerClass(ThresholdReducer.class);
  }

  public static void textbook(Job job) {
    expert(job);
    job.setMapperClass(TextbookMapper.class);
    job.setCombinerClass(LongSumReducer.class);
  }

  static final class TextbookMapper extends Mapper<Object, Text, Text, LongWritable> {
    private final Text name = new Text();
    private final LongWritable minutes = new LongWritable();

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(",", -1);
      if (fields[1].equals("female")) {
        name.set(fields[0]);
        minutes.set(Long.parseLong(fields[2]));
        context.write(name, minutes);
      }
    }
  }

  /** Filters on bytes and sums in the mapper. */
  public static class ExpertMapper extends SummingMapper {
    private static final byte[] FEMALE = "female".getBytes(UTF_8);
    private final Text name = new Text();

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      byte[] bytes = line.getBytes();
      int first = Ascii.indexOf(bytes, 0, ',');
      int second = Ascii.indexOf(bytes, first + 1, ',');
      if (Arrays.equals(bytes, first + 1, second, FEMALE, 0, FEMALE.length)) {
        name.set(bytes, 0, first);
        add(name, Ascii.digits(bytes, second + 1, line.getLength()), context);
      }
    }
  }

  static final class ThresholdReducer extends Reducer<Text, LongWritable, Text, LongWritable> {
    private final LongWritable total = new LongWritable();

    @Override
    protected void reduce(Text name, Iterable<LongWritable> parts, Context context)
        throws IOException, InterruptedException {
      long sum = 0;
      for (LongWritable part : parts) {
        sum += part.get();
      }
      if (sum > THRESHOLD) {
        total.set(sum);
        context.write(name, total);
      }
    }
  }
}
