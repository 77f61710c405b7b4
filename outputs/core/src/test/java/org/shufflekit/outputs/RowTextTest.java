package org.shufflekit.outputs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.junit.jupiter.api.Test;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.FieldType;
import org.shufflekit.keys.KeySchema;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.outputs.internal.RowEncoder;

class RowTextTest {
  private static final Object NONE = NullWritable.get();

  private final SplittableRandom random = new SplittableRandom(7);
  private final Job job = Job.getInstance(new Configuration(false));
  private RowEncoder encoder;

  RowTextTest() throws IOException {}

  private enum Color {
    RED
  }

  private record Point(int x, String label) {}

  private record Mixed(
      long n,
      double d,
      float f,
      boolean b,
      char c,
      Text text,
      Color color,
      Point point,
      String missing) {}

  private String row(Object key, Object value) throws IOException {
    if (encoder == null) {
      encoder = RowEncoder.of(job);
    }
    ByteSink out = new ByteSink();
    encoder.encode(key, value, out);
    assertThat(out.bytes()[out.length() - 1]).isEqualTo((byte) '\n');
    return new String(out.bytes(), 0, out.length() - 1, UTF_8);
  }

  private String cell(Object value) throws IOException {
    return row(NONE, value);
  }

  private void use(RowSchema schema) {
    RowOutputFormat.configure(job, schema);
    encoder = null;
  }

  @Test
  void longsPrintAsJavaPrintsThem() throws IOException {
    List<Long> values = new ArrayList<>(List.of(Long.MIN_VALUE, Long.MAX_VALUE));
    for (long power = 1; power > 0 && power <= 1_000_000_000_000_000_000L; power *= 10) {
      values.addAll(List.of(power - 1, power, -power, 1 - power));
    }
    for (int i = 0; i < 20_000; i++) {
      values.add(random.nextLong() >> random.nextInt(64));
    }
    for (long value : values) {
      assertThat(cell(new LongWritable(value))).isEqualTo(Long.toString(value));
    }
  }

  @Test
  void decimalsArePlainWithoutTrailingZeros() throws IOException {
    for (int i = 0; i < 20_000; i++) {
      long unscaled = i % 100 == 0 ? Long.MIN_VALUE : random.nextLong() >> random.nextInt(64);
      BigDecimal value =
          BigDecimal.valueOf(unscaled, random.nextInt(-3, 23)).pow(i % 7 == 0 ? 2 : 1);
      assertThat(cell(value)).isEqualTo(value.stripTrailingZeros().toPlainString());
    }
  }

  @Test
  void doublesArePlainAndReadBackExactly() throws IOException {
    assertThat(
            cell(
                List.of(
                    100.0,
                    -0.0,
                    0.0,
                    1.50,
                    1e10,
                    2.5e-5,
                    0.1f,
                    Double.NaN,
                    Double.NEGATIVE_INFINITY)))
        .isEqualTo("100\t0\t0\t1.5\t10000000000\t0.000025\t0.1\tNaN\t-Infinity");
    for (int i = 0; i < 2000; i++) {
      double value = Math.scalb(random.nextDouble(-1, 1), random.nextInt(-60, 60));
      assertThat(cell(value)).doesNotContain("E");
      assertThat(Double.parseDouble(cell(value))).isEqualTo(value);
    }
  }

  @Test
  void datesPrintAsJavaTimePrintsThem() throws IOException {
    for (int i = 0; i < 30_000; i++) {
      LocalDate date =
          LocalDate.ofEpochDay(i < 12_000 ? i / 2 - 1000 : random.nextInt(-800_000, 3_000_000));
      assertThat(cell(date)).isEqualTo(date.toString());
    }
  }

  @Test
  void timesHaveSecondsAndOnlyTheFractionThatTheyNeed() throws IOException {
    assertThat(
            cell(
                List.of(
                    Instant.parse("1969-12-31T23:59:59.050Z"),
                    LocalDateTime.of(2023, 10, 1, 12, 0),
                    LocalTime.of(1, 2, 3, 4))))
        .isEqualTo("1969-12-31 23:59:59.05\t2023-10-01 12:00:00\t01:02:03.000000004");
  }

  @Test
  void instantsFollowTheZoneAcrossItsTransitions() throws IOException {
    job.getConfiguration().set("shufflekit.zone", "America/New_York");
    DateTimeFormatter expected =
        DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss").withZone(ZoneId.of("America/New_York"));
    long clocksGoBack = Instant.parse("2023-11-05T06:00:00Z").getEpochSecond();
    for (int i = 0; i < 3000; i++) {
      Instant time =
          Instant.ofEpochSecond(
              i % 8 == 0
                  ? random.nextLong(-4_000_000_000L, 8_000_000_000L)
                  : clocksGoBack + random.nextInt(-2, 2));
      assertThat(cell(time)).isEqualTo(expected.format(time));
    }
  }

  @Test
  void cellsAreQuotedExactlyWhenAReaderWouldChangeThem() throws IOException {
    String[] pieces = {
      ",", "\"", "\n", "\r", "\t", " ", "\uFEFF", "é", "\u000B", "Ａ", "\u00a0", "à", "°"
    };
    use(RowSchema.builder().string("a").string("b").delimiter(',').build());
    for (int i = 0; i < 30_000; i++) {
      StringBuilder text = new StringBuilder();
      for (int left = random.nextInt(26); left > 0; left--) {
        text.append(random.nextInt(10) == 0 ? pieces[random.nextInt(pieces.length)] : "x");
      }
      String value = text.toString();
      boolean quoted = value.matches("(?s).*[,\"\r\n].*|[ \t\u00a0\uFEFF].*|.*[ \t\u00a0]");
      assertThat(row("k", i % 2 == 0 ? value : new Text(value)))
          .isEqualTo("k," + (quoted ? '"' + value.replace("\"", "\"\"") + '"' : value));
    }
  }

  @Test
  void numbersAndTimesAreQuotedIfTheyHoldTheDelimiter() throws IOException {
    use(RowSchema.builder().timestamp("at").int64("n").delimiter(' ').build());
    assertThat(row(Instant.EPOCH, 5)).isEqualTo("\"1970-01-01 00:00:00\" 5");
  }

  @Test
  void aRowOfOnlyNullsStartsWithAnEmptyQuote() throws IOException {
    assertThat(cell(null)).isEqualTo("\"\"");
    assertThat(row(null, "")).isEqualTo("\"\"\t");
    assertThat(row(null, 1)).isEqualTo("\t1");
  }

  @Test
  void recordsAndListsHaveOneCellPerField() throws IOException {
    Mixed mixed =
        new Mixed(-1, 0.5, 2f, true, 'c', new Text("é"), Color.RED, new Point(1, "a,b"), null);
    assertThat(row(mixed, List.of(new byte[] {1, -1}, new UUID(0, 1))))
        .isEqualTo(
            "-1\t0.5\t2\ttrue\tc\té\tRED\t\"1,\"\"a,b\"\"\"\t\t01ff\t00000000-0000-0000-0000-000000000001");
  }

  @Test
  void aCompositeKeyPrintsAsItsValuesDo() throws IOException {
    KeySchema.Builder schema =
        KeySchema.builder()
            .string("s")
            .descending()
            .int64("n")
            .descending()
            .nullable()
            .date("d")
            .decimal("x");
    for (FieldType type :
        List.of(
            FieldType.TIMESTAMP,
            FieldType.LOCAL_TIMESTAMP,
            FieldType.TIME,
            FieldType.DOUBLE,
            FieldType.FLOAT,
            FieldType.BOOLEAN,
            FieldType.BYTES)) {
      schema.field(type.name(), type);
    }
    CompositeKey key = new CompositeKey(schema.int64("last").build());
    key.add("a\tb")
        .addNull()
        .addEpochDay(1)
        .add(new BigDecimal("1.50"))
        .add(Instant.ofEpochMilli(1500))
        .add(LocalDateTime.of(2000, 1, 2, 3, 4))
        .add(LocalTime.of(1, 0, 0, 5000))
        .add(0.25)
        .add(0.1f)
        .add(true)
        .add(new byte[] {0})
        .add(-7);
    assertThat(cell(key))
        .isEqualTo(
            "\"a\tb\"\t\t1970-01-02\t1.5\t1970-01-01 00:00:01.5\t2000-01-02 03:04:00\t01:00:00.000005\t0.25\t0.1\ttrue\t00\t-7");
  }

  @Test
  void joinedColumnsAreOneCell() throws IOException {
    use(
        RowSchema.builder()
            .timestamp("first")
            .followedBy(", ")
            .string("user")
            .int64("visits")
            .build());
    assertThat(row(List.of(Instant.EPOCH, "ann"), 2)).isEqualTo("1970-01-01 00:00:00, ann\t2");
    assertThat(row(List.of(Instant.EPOCH, "a\tb"), 2))
        .isEqualTo("\"1970-01-01 00:00:00, a\tb\"\t2");
  }

  @Test
  void rawRowsAndWholeLinesAreLeftAsTheyAre() throws IOException {
    assertThat(row(1, new RawRow(" a\t\"b\""))).isEqualTo("1\t a\t\"b\"");
    use(RowSchema.lines("row"));
    assertThat(cell(" a\t\"b\"")).isEqualTo(" a\t\"b\"");
    assertThat(cell("a\nb")).isEqualTo("\"a\nb\"");
  }

  @Test
  void aRefusedRowLeavesNothingBehind() {
    use(RowSchema.builder().string("a").string("b").build());
    RowEncoder rows = RowEncoder.of(job);
    ByteSink out = new ByteSink();
    assertThatThrownBy(() -> rows.encode("x", NONE, out))
        .hasMessage("Cannot write a row of 1 cells under the columns [a, b]");
    assertThatThrownBy(() -> rows.encode("x", new int[0], out))
        .hasMessageStartingWith("Cannot write a int[] as a cell");
    assertThat(out.length()).isZero();
  }

  @Test
  void aSchemaSurvivesTheConfigurationWhateverItsText() {
    RowSchema schema =
        RowSchema.builder()
            .string(" ${user.name},\u0001")
            .followedBy(" ")
            .date("")
            .nullable()
            .delimiter(" | ")
            .header()
            .build();
    use(schema);
    assertThat(RowSchema.load(job.getConfiguration()).orElseThrow())
        .usingRecursiveComparison()
        .isEqualTo(schema);
  }

  @Test
  void aWrongSchemaIsRefusedWhenItIsBuilt() {
    assertThatThrownBy(() -> RowSchema.builder().build()).hasMessageContaining("no columns");
    assertThatThrownBy(() -> RowSchema.builder().delimiter('"'))
        .hasMessageStartingWith("Invalid delimiter");
    assertThatThrownBy(() -> RowSchema.builder().string("a").followedBy(",").build())
        .hasMessageContaining("'a'");
  }
}
