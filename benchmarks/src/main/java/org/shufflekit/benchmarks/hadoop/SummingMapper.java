package org.shufflekit.benchmarks.hadoop;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;

/** In-mapper combining, in a hash map that is emptied when it is full. */
public abstract class SummingMapper extends Mapper<Object, Text, Text, LongWritable> {
  static final int MAX_KEYS = 1 << 20;

  private final Map<Text, LongWritable> sums = new HashMap<>(1 << 16);

  protected void add(Text key, long amount, Context context)
      throws IOException, InterruptedException {
    LongWritable sum = sums.get(key);
    if (sum == null) {
      if (sums.size() == MAX_KEYS) {
        cleanup(context);
      }
      sum = new LongWritable();
      sums.put(new Text(key), sum);
    }
    sum.set(sum.get() + amount);
  }

  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    for (Map.Entry<Text, LongWritable> sum : sums.entrySet()) {
      context.write(sum.getKey(), sum.getValue());
    }
    sums.clear();
  }

  /** Wires a job that sums longs under text keys. */
  static void wire(Job job, Class<? extends Mapper<?, ?, Text, LongWritable>> mapper) {
    job.setMapperClass(mapper);
    job.setReducerClass(LongSumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(LongWritable.class);
  }
}
