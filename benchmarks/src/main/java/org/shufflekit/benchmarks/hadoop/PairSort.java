package org.shufflekit.benchmarks.hadoop;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/** Rows of two numbers, in one order across all parts. */
public final class PairSort {
  private static final int SAMPLES = 4000;

  private PairSort() {}

  public static void expert(Job job) throws IOException {
    textbook(job);
    job.setMapperClass(ExpertMapper.class);
    job.setSortComparatorClass(NumberPair.RawOrder.class);
  }

  static void textbook(Job job) throws IOException {
    job.setMapperClass(TextbookMapper.class);
    job.setMapOutputKeyClass(NumberPair.class);
    job.setMapOutputValueClass(Text.class);
    NumberPair.ByRange.configure(job, cuts(job));
    job.setReducerClass(PairReducer.class);
    job.setOutputKeyClass(LongWritable.class);
    job.setOutputValueClass(Text.class);
  }

  /** The first number of each part but the first, sampled all along a file that may be sorted. */
  public static long[] cuts(Job job) throws IOException {
    long[] sample = new long[SAMPLES];
    byte[] bytes = new byte[64];
    String input = FileInputFormat.getInputPaths(job)[0].toUri().getPath();
    try (RandomAccessFile file = new RandomAccessFile(input, "r")) {
      long span = file.length() - bytes.length;
      for (int i = 0; i < SAMPLES; i++) {
        file.seek(span * i / SAMPLES);
        file.readFully(bytes);
        int start = Ascii.indexOf(bytes, 0, '\n') + 1;
        sample[i] = Ascii.digits(bytes, start, Ascii.indexOf(bytes, start, ' '));
      }
    }
    Arrays.sort(sample);
    int parts = job.getNumReduceTasks();
    return IntStream.range(1, parts).mapToLong(part -> sample[SAMPLES * part / parts]).toArray();
  }

  static final class TextbookMapper extends Mapper<Object, Text, NumberPair, Text> {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(" ", -1);
      NumberPair key = new NumberPair();
      key.first = Long.parseLong(fields[0]);
      key.second = Long.parseLong(fields[1]);
      context.write(key, line);
    }
  }

  static final class ExpertMapper extends Mapper<Object, Text, NumberPair, Text> {
    private final NumberPair key = new NumberPair();

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      byte[] bytes = line.getBytes();
      int space = Ascii.indexOf(bytes, 0, ' ');
      key.first = Ascii.digits(bytes, 0, space);
      key.second = Ascii.signed(bytes, space + 1, line.getLength());
      context.write(key, line);
    }
  }

  static final class PairReducer extends Reducer<NumberPair, Text, LongWritable, Text> {
    private final LongWritable first = new LongWritable();

    @Override
    protected void reduce(NumberPair key, Iterable<Text> lines, Context context)
        throws IOException, InterruptedException {
      first.set(key.first);
      for (Text line : lines) {
        context.write(first, line);
      }
    }
  }
}
