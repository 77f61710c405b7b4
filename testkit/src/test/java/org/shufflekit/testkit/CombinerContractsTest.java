package org.shufflekit.testkit;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
import org.junit.jupiter.api.Test;
import org.shufflekit.combiners.SumCombiner;
import org.shufflekit.combiners.SumReducer;

class CombinerContractsTest {
  static final class Mean extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      int sum = 0;
      int count = 0;
      for (IntWritable value : values) {
        sum += value.get();
        count++;
      }
      context.getCounter("means", "taken").increment(1);
      context.write(key, new IntWritable(sum / count));
    }
  }

  static final class Relabels extends IntSumReducer<Text> {
    @Override
    public void reduce(Text key, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      super.reduce(new Text("total " + key), values, context);
    }
  }

  static final class Threshold extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      int sum = 0;
      for (IntWritable value : values) {
        sum += value.get();
      }
      if (sum > context.getConfiguration().getInt("threshold", 120)) {
        context.write(key, new IntWritable(sum));
      }
    }
  }

  static final class WritesText extends Reducer<Text, IntWritable, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      context.write(key, key);
    }
  }

  @Test
  void sumsPass() {
    assertThatCode(() -> check(IntSumReducer.class, Threshold.class, 100, 3, 50))
        .doesNotThrowAnyException();
    assertThatCode(() -> check(SumCombiner.class, SumReducer.class, Integer.MAX_VALUE, 3, 50))
        .doesNotThrowAnyException();
  }

  @Test
  void findsAMeanOfMeansInThreeValues() {
    assertFails(
        Mean.class,
        Mean.class,
        "Mean changes the result: for [<a>=<30>, <a>=<60>, <a>=<90>] the reducer writes [<a>=<60>] without it, but [<a>=<52>] after it ran on the first 1 and on the rest",
        0,
        10,
        20,
        30,
        60,
        90);
  }

  @Test
  void findsAFilterThatRunsTooEarly() {
    assertFails(
        Threshold.class,
        Threshold.class,
        "for [<a>=<60>, <a>=<70>] the reducer writes [<a>=<130>] without it, but [] after",
        5,
        60,
        70);
  }

  @Test
  void findsASumThatWraps() {
    assertFails(
        IntSumReducer.class,
        SumReducer.class,
        "[<a>=<2147483648>] without it, but [<a>=<-2147483648>]",
        Integer.MAX_VALUE,
        1);
  }

  @Test
  void findsAChangedKey() {
    assertFails(
        Relabels.class,
        IntSumReducer.class,
        "Relabels changes its key: for [<a>=<2>] it writes <total a>=<2>",
        1,
        2);
  }

  @Test
  void findsAChangedClass() {
    assertFails(
        WritesText.class,
        IntSumReducer.class,
        "writes a org.apache.hadoop.io.Text where the map output has",
        1,
        2);
  }

  private static void assertFails(
      Class<?> combiner, Class<?> reducer, String message, int... values) {
    assertThatThrownBy(() -> check(combiner, reducer, values))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining(message);
  }

  private static void check(Class<?> combiner, Class<?> reducer, int... values) throws Exception {
    Job job = Job.getInstance();
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(IntWritable.class);
    job.setCombinerClass(combiner.asSubclass(Reducer.class));
    job.setReducerClass(reducer.asSubclass(Reducer.class));
    JobContracts contracts = JobContracts.of(job).add(new Text("b"), new IntWritable(500));
    for (int value : values) {
      contracts.add(new Text("a"), new IntWritable(value));
    }
    contracts.check();
  }
}
