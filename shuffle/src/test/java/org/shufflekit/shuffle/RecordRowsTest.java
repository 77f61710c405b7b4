package org.shufflekit.shuffle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shufflekit.keys.Descending;
import org.shufflekit.keys.IgnoreCase;
import org.shufflekit.keys.NullsFirst;
import org.shufflekit.outputs.RowOutputFormat;

/** With no reducer, a record key's cells come straight from its bytes. */
class RecordRowsTest {
  private static final List<String> SEEDS = IntStream.range(0, 500).mapToObj(i -> "" + i).toList();
  private static final List<String> WORDS = List.of("", " Ann", "a\tb", "É\"é", "x,y", "BOB");

  @TempDir Path folder;

  record Inner(@IgnoreCase String word, DayOfWeek day, BigDecimal amount, Integer count) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared as an object.
  record Everything(
      long seed,
      @Descending int small,
      boolean truth,
      float single,
      @Descending double real,
      BigDecimal amount,
      @IgnoreCase String word,
      @NullsFirst Text text,
      byte[] bytes,
      UUID id,
      @Descending DayOfWeek day,
      LocalDate date,
      LocalTime time,
      LocalDateTime local,
      Instant instant,
      @Descending Inner inner) {}

  static final class FromSeed extends Mapper<LongWritable, Text, Everything, NullWritable> {
    private final Random random = new Random();

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      long seed = Long.parseLong(line.toString());
      random.setSeed(seed);
      LocalDate date = LocalDate.ofEpochDay(random.nextInt(-40_000, 40_000));
      LocalTime time = LocalTime.ofNanoOfDay(random.nextLong(86_400_000_000_000L));
      context.write(
          new Everything(
              seed,
              random.nextInt(),
              random.nextBoolean(),
              random.nextFloat(),
              random.nextGaussian(),
              amount(),
              orNull(word()),
              orNull(new Text(word())),
              orNull(new byte[] {0, 1, (byte) random.nextInt()}),
              orNull(new UUID(random.nextLong(), seed)),
              day(),
              orNull(date),
              orNull(time),
              orNull(date.atTime(time)),
              orNull(Instant.ofEpochMilli(random.nextInt() * 999L)),
              orNull(new Inner(orNull(word()), day(), amount(), orNull(random.nextInt())))),
          NullWritable.get());
    }

    private String word() {
      return WORDS.get(random.nextInt(WORDS.size()));
    }

    private DayOfWeek day() {
      return orNull(DayOfWeek.of(random.nextInt(1, 8)));
    }

    private BigDecimal amount() {
      return orNull(BigDecimal.valueOf(10L * random.nextInt(-99, 99), random.nextInt(-2, 5)));
    }

    private <T> T orNull(T value) {
      return random.nextInt(5) == 0 ? null : value;
    }
  }

  static final class Identity extends Reducer<Everything, NullWritable, Everything, NullWritable> {}

  @Test
  void rowsAreThoseThatTheRecordsThemselvesGive() throws Exception {
    var keys = Shuffle.on(Everything.class).map(FromSeed.class, NullWritable.class);
    assertThat(rows(keys)).hasSameSizeAs(SEEDS).isEqualTo(rows(keys.reduce(Identity.class)));
  }

  private List<String> rows(FinalStep shuffle) throws Exception {
    TextJob run = new TextJob(folder, "blocks", 1).reading(SEEDS);
    RowOutputFormat.configure(run.job);
    return run.rows(shuffle);
  }
}
