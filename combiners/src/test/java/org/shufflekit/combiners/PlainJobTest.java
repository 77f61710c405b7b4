package org.shufflekit.combiners;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.shufflekit.combiners.Aggregations.count;
import static org.shufflekit.combiners.Aggregations.meanOfLongs;
import static org.shufflekit.combiners.Aggregations.several;
import static org.shufflekit.combiners.Aggregations.sumOfLongs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shufflekit.keys.DecimalWritable;

/** Each component alone, in a job with Text keys on Hadoop's own shuffle. */
class PlainJobTest {
  private static final String MAX = Long.toString(Long.MAX_VALUE);

  @TempDir Path folder;

  static class Parse extends Mapper<Text, Text, Text, Writable> {
    @Override
    protected void map(Text key, Text value, Context context)
        throws IOException, InterruptedException {
      context.write(key, parse(value.toString(), context));
    }

    Writable parse(String text, Context context) {
      return switch (context.getConfiguration().get("test.type")) {
        case "IntWritable" -> new IntWritable(Integer.parseInt(text));
        case "LongWritable" -> new LongWritable(Long.parseLong(text));
        case "DoubleWritable" -> new DoubleWritable(Double.parseDouble(text));
        case "DecimalWritable" -> Values.decimal(text);
        default -> new Text(text);
      };
    }
  }

  static final class SumInMapper extends Parse {
    private InMapperSum<Text, Writable> sums;

    @Override
    protected void setup(Context context) {
      sums = new InMapperSum<>(context);
    }

    @Override
    protected void map(Text key, Text value, Context context)
        throws IOException, InterruptedException {
      sums.add(key, parse(value.toString(), context));
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      sums.flush();
    }
  }

  static final class Shout extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> results, Context context)
        throws IOException, InterruptedException {
      for (Text result : results) {
        context.write(key, new Text(result + "!"));
      }
    }
  }

  @Test
  void theCombinerSplitsASumThatWouldOverflow() throws Exception {
    Job job = summing(LongWritable.class, "a " + MAX + ",a " + MAX + ",a -1,b 1,b 2", "a 5");
    assertThat(run(job)).containsExactlyInAnyOrder("a 18446744073709551618", "b 3");
    assertThat(counter(job, TaskCounter.COMBINE_OUTPUT_RECORDS)).isEqualTo(4);
  }

  @Test
  void intsDoNotWrap() throws Exception {
    assertThat(run(summing(IntWritable.class, "a -2147483648,a -2147483648,a -1")))
        .containsExactly("a -4294967297");
  }

  @Test
  void theCombinerDoesNotRoundDoubles() throws Exception {
    assertThat(run(summing(DoubleWritable.class, "a 1e100,a 1", "a -1e100")))
        .containsExactly("a 1.0");
  }

  @Test
  void theInMapperSumWritesEachKeyOnce() throws Exception {
    Job job = job(DecimalWritable.class, "a 0.1,b 1e20,a 0.2,b 1");
    job.setMapperClass(SumInMapper.class);
    job.setReducerClass(SumReducer.class);
    assertThat(run(job)).containsExactlyInAnyOrder("a 0.3", "b 100000000000000000001");
    assertThat(counter(job, TaskCounter.MAP_OUTPUT_RECORDS)).isEqualTo(2);
  }

  @Test
  void oneCallAddsSeveralFunctions() throws Exception {
    String longKey = "k".repeat(20_000);
    Job job = job(LongWritable.class, "a 1,b 5,a 2," + longKey + " 1," + longKey + " 3", "a 4");
    AggregatingJob.configure(job, several(count(), sumOfLongs(), meanOfLongs()));
    assertThat(run(job))
        .containsExactlyInAnyOrder("a 3 7 2.333333333333333", "b 1 5 5", longKey + " 2 4 2");
    assertThat(counter(job, TaskCounter.MAP_OUTPUT_RECORDS)).isEqualTo(5);
    assertThat(counter(job, TaskCounter.COMBINE_OUTPUT_RECORDS)).isEqualTo(4);
  }

  @Test
  void aUsersAggregatorFeedsTheUsersReducer() throws Exception {
    Job job = job(Text.class, "a fig,a plum,b yam", "a pear");
    job.setReducerClass(Shout.class);
    AggregatingJob.configure(job, LongestWord.AGGREGATION);
    assertThat(run(job)).containsExactlyInAnyOrder("a pear!", "b yam!");
  }

  @Test
  void aReducerSetAfterwardsFailsTheJob() throws Exception {
    Job job = job(Text.class, "a fig");
    AggregatingJob.configure(job, count());
    job.setReducerClass(Reducer.class);
    assertThat(job.waitForCompletion(false)).isFalse();
  }

  @Test
  void theCombinerIsNotAReducer() throws Exception {
    Job job = job(LongWritable.class, "a 1");
    job.setReducerClass(SumCombiner.class);
    assertThat(job.waitForCompletion(false)).isFalse();
  }

  @Test
  void aWrongJobIsRefusedBeforeSubmission() throws Exception {
    Job combined = summing(LongWritable.class);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> AggregatingJob.configure(combined, count()))
        .withMessageContaining("SumCombiner");
    Job texts = job(Text.class);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> AggregatingJob.configure(texts, sumOfLongs()))
        .withMessage(
            "Cannot apply sum LongWritable to map output values of org.apache.hadoop.io.Text");
    AggregatingJob.configure(texts, count());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> AggregatingJob.configure(texts, count()))
        .withMessageContaining("twice");
  }

  private Job summing(Class<?> valueClass, String... files) throws IOException {
    Job job = job(valueClass, files);
    job.setCombinerClass(SumCombiner.class);
    job.setReducerClass(SumReducer.class);
    return job;
  }

  /** Each file is rows of "key value", separated by commas. */
  private Job job(Class<?> valueClass, String... files) throws IOException {
    Job job = Job.getInstance();
    job.getConfiguration().set("test.type", valueClass.getSimpleName());
    job.getConfiguration().set("hadoop.tmp.dir", folder.resolve("tmp").toString());
    for (int i = 0; i < files.length; i++) {
      Path file =
          Files.writeString(
              folder.resolve("in" + i), files[i].replace(',', '\n').replace(' ', '\t'));
      FileInputFormat.addInputPath(job, new org.apache.hadoop.fs.Path(file.toUri()));
    }
    FileOutputFormat.setOutputPath(
        job, new org.apache.hadoop.fs.Path(folder.resolve("out").toUri()));
    job.setInputFormatClass(KeyValueTextInputFormat.class);
    job.setMapperClass(Parse.class);
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(valueClass);
    job.setNumReduceTasks(2);
    return job;
  }

  private List<String> run(Job job) throws Exception {
    assertThat(job.waitForCompletion(false)).isTrue();
    List<String> rows = new ArrayList<>(Files.readAllLines(folder.resolve("out/part-r-00000")));
    rows.addAll(Files.readAllLines(folder.resolve("out/part-r-00001")));
    rows.replaceAll(row -> row.replace('\t', ' '));
    return rows;
  }

  private static long counter(Job job, TaskCounter counter) throws IOException {
    return job.getCounters().findCounter(counter).getValue();
  }
}
