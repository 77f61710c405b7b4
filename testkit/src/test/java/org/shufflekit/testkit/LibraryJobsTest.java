package org.shufflekit.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shufflekit.combiners.AggregatingJob;
import org.shufflekit.combiners.Aggregations;
import org.shufflekit.combiners.InMapperSum;
import org.shufflekit.combiners.SumCombiner;
import org.shufflekit.combiners.SumReducer;
import org.shufflekit.comparators.KeyGroupingComparator;
import org.shufflekit.inputs.BadRecords;
import org.shufflekit.inputs.InputSettings;
import org.shufflekit.inputs.Position;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.RowInputFormat;
import org.shufflekit.inputs.RowLayout;
import org.shufflekit.keys.KeyCodec;
import org.shufflekit.outputs.Bins;
import org.shufflekit.outputs.Compression;
import org.shufflekit.outputs.RowFormat;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.outputs.RowSchema;
import org.shufflekit.shuffle.Shuffle;

/** The kit on jobs that are built from shufflekit's components. */
class LibraryJobsTest {
  private Job job;

  record User(String name) {}

  record Visit(String user, long minute) {}

  static final class Minutes extends Mapper<Position, Row, User, LongWritable> {
    @Override
    protected void map(Position at, Row row, Context context)
        throws IOException, InterruptedException {
      context.write(new User(row.string(0)), new LongWritable(row.longValue(1)));
    }
  }

  static final class SummedMinutes extends Mapper<Position, Row, User, LongWritable> {
    private InMapperSum<User, LongWritable> sums;

    @Override
    protected void setup(Context context) {
      sums = new InMapperSum<>(context);
    }

    @Override
    protected void map(Position at, Row row, Context context)
        throws IOException, InterruptedException {
      sums.add(new User(row.string(0)), new LongWritable(row.longValue(1)));
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      sums.flush();
    }
  }

  static final class BinPerUser extends Reducer<User, LongWritable, NullWritable, LongWritable> {
    private Bins bins;

    @Override
    protected void setup(Context context) throws IOException {
      bins = new Bins(context);
    }

    @Override
    protected void reduce(User user, Iterable<LongWritable> minutes, Context context)
        throws IOException, InterruptedException {
      for (LongWritable minute : minutes) {
        bins.write(user.name(), NullWritable.get(), minute);
      }
    }

    @Override
    protected void cleanup(Context context) throws IOException {
      bins.close();
    }
  }

  @BeforeEach
  void readNamesAndMinutes() throws IOException {
    job = Job.getInstance();
    RowInputFormat.configure(job, RowLayout.builder().string("name").int64("minutes").build());
    RowOutputFormat.configure(job);
  }

  @ParameterizedTest
  @ValueSource(strings = {"blocks", "stock"})
  void runsAnAggregationOnEitherPath(String path) throws Exception {
    job.getConfiguration().set(Shuffle.PATH, path);
    Shuffle.on(User.class)
        .map(Minutes.class, LongWritable.class)
        .aggregate(Aggregations.several(Aggregations.count(), Aggregations.meanOfLongs()))
        .applyTo(job);
    JobResult result = visits().run();
    assertThat(result.sortedRows()).containsExactly("ann\t2\t65", "b/c\t1\t5");
    assertThat(result.parts()).hasSize(3);
  }

  @Test
  void runsAnAggregationWithoutShuffle() throws Exception {
    job.setMapperClass(Minutes.class);
    KeyCodec.of(User.class).configure(job);
    AggregatingJob.configure(job, Aggregations.sumOfLongs());
    assertThat(visits().run().sortedRows()).containsExactly("ann\t130", "b/c\t5");

    job.setReducerClass(BinPerUser.class);
    assertThatIOException()
        .isThrownBy(() -> visits().run())
        .withMessageContainingAll("mapreduce.job.reduce.class was changed", "BinPerUser");
  }

  @Test
  void summingPiecesKeepWorkingUnderShuffle() throws Exception {
    job.setCombinerClass(SumCombiner.class);
    job.setReducerClass(SumReducer.class);
    Shuffle.on(User.class).map(SummedMinutes.class, LongWritable.class).applyTo(job);
    assertThat(visits().run().sortedRows()).containsExactly("ann\t130", "b/c\t5");
  }

  @Test
  void namesBinsAsTheJobDidAndExpandsZstd() throws Exception {
    Bins.configure(job);
    RowOutputFormat.setCompression(job, Compression.ZSTD);
    Shuffle.on(User.class)
        .stable()
        .map(Minutes.class, LongWritable.class)
        .reduce(BinPerUser.class)
        .applyTo(job);
    JobResult result = visits().run();
    assertThat(result.bins()).containsOnlyKeys("ann", "b/c");
    assertThat(result.bins().get("ann")).containsExactly("60", "70");
    assertThat(result.counter(Bins.COUNTER_GROUP, "ann")).isEqualTo(2);
  }

  @Test
  void givesAvroRecordsAsJsonAndKeepsRejectedRowsApart() throws Exception {
    RowOutputFormat.configure(job, RowSchema.builder().string("name").int64("minutes").build());
    RowOutputFormat.setFormat(job, RowFormat.AVRO);
    InputSettings.setBadRecords(job.getConfiguration(), BadRecords.SKIP);
    Shuffle.on(User.class).totalOrder().map(Minutes.class, LongWritable.class).applyTo(job);
    JobResult result = JobTester.of(job).lines("bea,1", "cy,lots", "ann,2").run();
    assertThat(result.rows())
        .containsExactly(
            "{\"name\": \"ann\", \"minutes\": 2}", "{\"name\": \"bea\", \"minutes\": 1}");
    assertThat(result.rejected()).singleElement().asString().contains("input-1.txt", "lots");
    assertThat(result.bins()).isEmpty();
  }

  @Test
  void recordKeysKeepTheContracts() throws Exception {
    KeyCodec.of(Visit.class).configure(job);
    KeyGroupingComparator.configure(job, 1);
    job.setMapOutputValueClass(NullWritable.class);
    JobContracts contracts = JobContracts.of(job);
    for (String user : new String[] {"", "a", "ab", "é"}) {
      contracts
          .add(new Visit(user, -1), NullWritable.get())
          .add(new Visit(user, 300), NullWritable.get());
    }
    assertThatCode(contracts::check).doesNotThrowAnyException();
  }

  private JobTester visits() {
    return JobTester.of(job).lines("ann,60", "b/c,5").lines("ann,70");
  }
}
