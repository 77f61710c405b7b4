package org.shufflekit.shuffle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Far more data than this module's test heap of 256 MB holds. */
class BoundedMemoryTest {
  @TempDir java.nio.file.Path folder;

  record Id(long id) {}

  /** For a line {@code records,bytes,keys}, writes that many values of that size. */
  static final class Generator extends Mapper<LongWritable, Text, Id, BytesWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      int[] spec = Stream.of(line.toString().split(",", -1)).mapToInt(Integer::parseInt).toArray();
      BytesWritable value = new BytesWritable(new byte[spec[1]]);
      SplittableRandom random = new SplittableRandom(offset.get());
      for (int i = 0; i < spec[0]; i++) {
        context.write(new Id(random.nextInt(spec[2])), value);
      }
    }
  }

  /** Counts the values, and fails if the keys are out of order. */
  static final class Counting<V> extends Reducer<Id, V, Long, NullWritable> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      long count = 0;
      for (long previous = 0; context.nextKeyValue(); count++) {
        if (context.getCurrentKey().id() < previous) {
          throw new IOException("Out of order at record " + count);
        }
        previous = context.getCurrentKey().id();
      }
      context.write(count, NullWritable.get());
    }
  }

  private TextJob job() throws IOException {
    assertThat(Runtime.getRuntime().maxMemory()).isLessThanOrEqualTo(256 << 20);
    TextJob run = new TextJob(folder, "blocks", 1);
    run.conf.setInt(MRJobConfig.IO_SORT_MB, 48);
    // Then Hadoop holds the blocks themselves, as it does on a cluster.
    run.conf.setBoolean(MRJobConfig.MAP_OUTPUT_COMPRESS, true);
    run.job.setReducerClass(Counting.class);
    return run;
  }

  @Test
  void tenThousandRunsMerge() throws Exception {
    // Each run holds at most 32 records and spans all keys, so whole runs would all be open at
    // once.
    TextJob run =
        job().reading(Collections.nCopies(10_000, "32,1000,1000000")).tiny(20_000, 32 << 10);
    assertThat(run.rows(Shuffle.on(Id.class).map(Generator.class, BytesWritable.class)))
        .containsExactly("320000");
    assertThat(run.counter(TaskCounter.MAP_OUTPUT_RECORDS)).isLessThan(320_000);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void oneKeyJoinsTwentyMillionRowsOnEitherSide(boolean leftIsLarge) throws Exception {
    TextJob run = job();
    Input large =
        Input.of(TextInputFormat.class, run.file("large", Collections.nCopies(1000, "20000,8,1")));
    Input small = Input.of(TextInputFormat.class, run.file("small", List.of("1,8,1")));
    assertThat(
            run.rows(
                Shuffle.on(Id.class)
                    .left(leftIsLarge ? large : small, Generator.class, BytesWritable.class)
                    .right(leftIsLarge ? small : large, Generator.class, BytesWritable.class)
                    .join(JoinType.INNER)))
        .containsExactly("20000000");
  }

  record Name(String name) {}

  /** Writes a key of 200 kB for each line, but only to a sample, which saves shuffling them. */
  static final class LongKeys extends Mapper<LongWritable, Text, Name, NullWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      boolean sampling = context.getConfiguration().getBoolean("shufflekit.sampling", false);
      context.write(new Name(offset + "x".repeat(sampling ? 200_000 : 1)), NullWritable.get());
    }
  }

  @Test
  void aSampleOfLongKeysStaysSmall() throws Exception {
    TextJob run =
        new TextJob(folder, "blocks", 2).reading(Collections.nCopies(2000, "x".repeat(50)));
    assertThat(
            run.parts(Shuffle.on(Name.class).totalOrder().map(LongKeys.class, NullWritable.class)))
        .allSatisfy(part -> assertThat(part).hasSizeBetween(600, 1400));
  }
}
