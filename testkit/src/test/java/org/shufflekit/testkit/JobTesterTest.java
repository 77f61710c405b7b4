package org.shufflekit.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
import org.junit.jupiter.api.Test;

/** The tester on hand-written jobs. */
class JobTesterTest {
  static final class ByFirstLetter extends Mapper<LongWritable, Text, NullWritable, Text> {
    private MultipleOutputs<NullWritable, Text> outputs;

    @Override
    protected void setup(Context context) {
      outputs = new MultipleOutputs<>(context);
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String letter = line.toString().substring(0, 1);
      outputs.write(NullWritable.get(), line, letter.equals("z") ? "late/z/part" : letter);
      context.getCounter("letters", letter).increment(1);
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      outputs.close();
    }
  }

  @Test
  void runsThePartitionerAndCombinerWithThreeReducers() throws Exception {
    JobResult result = JobTester.of(wordCount()).lines("a b c", "b").lines("b").run();
    assertThat(result.sortedRows()).containsExactly("a\t1", "b\t3", "c\t1");
    assertThat(result.parts()).containsExactly(List.of("b\t3"), List.of("c\t1"), List.of("a\t1"));
    assertThat(result.counter(TaskCounter.COMBINE_OUTPUT_RECORDS)).isEqualTo(4);
    assertThat(result.bins()).isEmpty();
  }

  @Test
  void runsAgainWithTheJobsOwnReducerCountAndLeavesNoFiles() throws Exception {
    JobTester tester = JobTester.of(wordCount()).lines("b é a");
    assertThat(tester.reducers(1).run().parts()).containsExactly(List.of("a\t1", "b\t1", "é\t1"));
    assertThat(tester.reducers(2).run().parts()).hasSize(2);
    assertThat(Path.of(tester.file("unused").toUri()).getParent().getParent()).doesNotExist();
  }

  @Test
  void gathersEachBinFromAllTasks() throws Exception {
    Job job = Job.getInstance();
    job.setMapperClass(ByFirstLetter.class);
    job.setNumReduceTasks(0);
    JobResult result = JobTester.of(job).lines("ant", "bee", "zebu").lines("ape").run();
    assertThat(result.bins()).containsOnlyKeys("a", "b", "late/z");
    assertThat(result.bins().get("a")).containsExactlyInAnyOrder("ant", "ape");
    assertThat(result.rows()).isEmpty();
    assertThat(result.counter("letters", "a")).isEqualTo(2);
  }

  @Test
  void aFailedTaskGivesItsOwnException() throws Exception {
    Job job = Job.getInstance();
    job.setMapperClass(ByFirstLetter.class);
    assertThatIOException()
        .isThrownBy(() -> JobTester.of(job).lines("").run())
        .withCauseInstanceOf(StringIndexOutOfBoundsException.class);
  }

  @Test
  void readsAndWritesSequenceFiles() throws Exception {
    Job job = wordCount();
    job.setMapperClass(Mapper.class);
    job.setInputFormatClass(SequenceFileInputFormat.class);
    job.setOutputFormatClass(SequenceFileOutputFormat.class);
    var pairs =
        List.of(
            Map.entry(new Text("a"), new IntWritable(2)),
            Map.entry(new Text("a"), new IntWritable(5)));
    assertThat(JobTester.of(job).pairs(pairs).run().rows()).containsExactly("a\t7");
  }

  @Test
  void namedFilesFeedMultipleInputsAndCompressedOutputIsExpanded() throws Exception {
    Job job = wordCount();
    FileOutputFormat.setOutputCompressorClass(job, GzipCodec.class);
    JobTester tester = JobTester.of(job);
    MultipleInputs.addInputPath(
        job, tester.file("left", "a"), TextInputFormat.class, TokenCounterMapper.class);
    MultipleInputs.addInputPath(
        job, tester.file("right", "a b"), TextInputFormat.class, TokenCounterMapper.class);
    assertThat(tester.run().sortedRows()).containsExactly("a\t2", "b\t1");
  }

  @Test
  void aFileNameCannotBeAPathOrRepeat() throws Exception {
    JobTester tester = JobTester.of(wordCount());
    tester.file("a");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> tester.file("a"))
        .withMessageContaining("Invalid file name: a");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> tester.file("../b"))
        .withMessageContaining("../b");
  }

  private static Job wordCount() throws IOException {
    Job job = Job.getInstance();
    job.setMapperClass(TokenCounterMapper.class);
    job.setCombinerClass(IntSumReducer.class);
    job.setReducerClass(IntSumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    return job;
  }
}
