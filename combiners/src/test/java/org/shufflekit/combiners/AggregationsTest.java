package org.shufflekit.combiners;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.shufflekit.combiners.Aggregations.count;
import static org.shufflekit.combiners.Aggregations.max;
import static org.shufflekit.combiners.Aggregations.mean;
import static org.shufflekit.combiners.Aggregations.meanOfDoubles;
import static org.shufflekit.combiners.Aggregations.meanOfLongs;
import static org.shufflekit.combiners.Aggregations.min;
import static org.shufflekit.combiners.Aggregations.several;
import static org.shufflekit.combiners.Aggregations.sum;
import static org.shufflekit.combiners.Aggregations.sumOfDoubles;
import static org.shufflekit.combiners.Aggregations.sumOfLongs;
import static org.shufflekit.combiners.AnyOrder.result;
import static org.shufflekit.combiners.Values.decimal;
import static org.shufflekit.combiners.Values.decimals;
import static org.shufflekit.combiners.Values.doubles;
import static org.shufflekit.combiners.Values.longs;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;
import org.shufflekit.keys.DecimalWritable;

class AggregationsTest {
  @Test
  void countAcceptsAnyValue() throws Exception {
    assertThat(result(count(), List.of(NullWritable.get(), "a", 3)).get()).isEqualTo(3);
  }

  @Test
  void sumsPassTheRangeOfALongAndComeBack() throws Exception {
    assertThat(result(sumOfLongs(), longs(Long.MAX_VALUE, Long.MAX_VALUE)))
        .hasToString("18446744073709551614");
    assertThat(
            result(
                sumOfLongs(),
                longs(Long.MIN_VALUE, Long.MIN_VALUE, Long.MAX_VALUE, Long.MAX_VALUE)))
        .hasToString("-2");
    assertThat(result(sum(), decimals("9223372036854775807", "0.1", "0.2", "1e30")))
        .hasToString("1000000000009223372036854775807.3");
  }

  @Test
  void decimalFunctionsAgreeWithBigDecimal() throws Exception {
    SplittableRandom random = new SplittableRandom(1);
    for (int round = 0; round < 300; round++) {
      List<BigDecimal> numbers = new ArrayList<>();
      int shift = new int[] {0, 7, 8, 9, 50}[round % 5];
      for (int i = random.nextInt(1, 20); i > 0; i--) {
        int scale = round % 3 == 0 ? 2 : random.nextInt(-2, round % 7 == 0 ? 300 : 4);
        numbers.add(BigDecimal.valueOf(random.nextLong() >> shift, scale));
      }
      BigDecimal total = numbers.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
      Cells cells =
          result(
              several(sum(), min(DecimalWritable.class), max(DecimalWritable.class), mean()),
              numbers.stream().map(number -> decimal(number.toString())).toList());
      assertThat(cells.stream().map(cell -> ((DecimalWritable) cell).toBigDecimal()))
          .usingElementComparator(BigDecimal::compareTo)
          .containsExactly(
              total,
              Collections.min(numbers),
              Collections.max(numbers),
              total.divide(BigDecimal.valueOf(numbers.size()), MathContext.DECIMAL64));
    }
  }

  @Test
  void meanHasSixteenSignificantDigits() throws Exception {
    assertThat(result(mean(), decimals("0.10", "0.2", "0.2"))).hasToString("0.1666666666666667");
    assertThat(result(meanOfLongs(), longs(Long.MAX_VALUE, Long.MAX_VALUE)))
        .hasToString("9223372036854776000");
    assertThat(result(meanOfDoubles(), doubles(1, 1, 2)).get()).isEqualTo(1.333333333333333);
    assertThat(result(meanOfDoubles(), doubles(1e308, 1e308)).get()).isEqualTo(1e308);
  }

  @Test
  void minAndMaxFollowEachTypesOrder() throws Exception {
    assertEnds(LongWritable.class, longs(Long.MIN_VALUE, -1, 0, Long.MAX_VALUE));
    assertEnds(LongWritable.class, longs(0));
    assertEnds(IntWritable.class, List.of(new IntWritable(-7), new IntWritable(-3)));
    assertEnds(
        DoubleWritable.class,
        doubles(Double.NEGATIVE_INFINITY, 0, Double.POSITIVE_INFINITY, Double.NaN));
    assertEnds(DoubleWritable.class, doubles(-2.5, -1.5, -Double.MIN_VALUE));
    assertEnds(Text.class, List.of(new Text(""), new Text("z"), new Text("Ａ"), new Text("😀")));
    assertEnds(Boolean.class, List.of(false, true));
    assertEnds(LocalDate.class, List.of(LocalDate.MIN, LocalDate.EPOCH, LocalDate.MAX));
    assertEnds(LocalTime.class, List.of(LocalTime.MIN, LocalTime.NOON, LocalTime.MAX));
    assertEnds(
        LocalDateTime.class,
        List.of(LocalDateTime.MIN, LocalDateTime.MAX.minusNanos(1), LocalDateTime.MAX));
    assertEnds(
        Instant.class,
        List.of(Instant.ofEpochSecond(-1, 1), Instant.ofEpochSecond(-1, 2), Instant.EPOCH));
  }

  @Test
  void negativeZeroIsZero() throws Exception {
    assertThat(
            result(
                several(min(DoubleWritable.class), max(DoubleWritable.class), sumOfDoubles()),
                doubles(-0.0, -0.0)))
        .hasToString("0.0\t0.0\t0.0");
  }

  @Test
  void nullCellsAreLeftOut() throws Exception {
    Aggregation<Cells, Cells> functions =
        several(
            count(),
            count().onCell(0),
            several(sum(), mean()).onCell(0),
            max(Text.class).onCell(1));
    List<Cells> rows =
        List.of(
            Cells.of(decimal("1.5"), null),
            Cells.of(null, new Text("b")),
            Cells.of(decimal("2"), new Text("a")));
    assertThat(result(functions, rows)).hasToString("3\t2\t3.5\t1.75\tb");
  }

  @Test
  void functionsOfOnlyNullsAreNullButCountIsZero() throws Exception {
    List<Aggregation<Cells, Cells>> functions = new ArrayList<>();
    for (Aggregation<?, ?> function :
        List.of(
            count(),
            sum(),
            sumOfDoubles(),
            mean(),
            meanOfDoubles(),
            min(Text.class),
            min(DecimalWritable.class),
            max(Instant.class))) {
      functions.add(function.onCell(0));
    }
    assertThat(result(several(functions), Collections.nCopies(9, Cells.of((Object) null))))
        .containsExactly(new LongWritable(0), null, null, null, null, null, null, null);
  }

  @Test
  void aUsersAggregatorMixesWithTheOthers() throws Exception {
    List<Text> words =
        List.of(new Text("fig"), new Text("plum"), new Text("pear"), new Text("yam"));
    assertThat(result(several(LongestWord.AGGREGATION, count(), min(Text.class)), words))
        .hasToString("pear\t4\tfig");
  }

  @Test
  void aWrongCellIsNamed() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> result(sum().onCell(1), List.of(Cells.of(1, "x"))))
        .withMessageContainingAll("Invalid cell 1", "DecimalWritable", "String x");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> result(sum().onCell(2), List.of(Cells.of(1))))
        .withMessage("Cannot aggregate cell 2 of a value with 1 cells");
  }

  @Test
  void wrongCallsAreRefusedAtOnce() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> min(String.class))
        .withMessageContainingAll("java.lang.String", "Text");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> several(List.of()))
        .withMessageContaining("no functions");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> sum().onCell(-1))
        .withMessage("Invalid cell index: -1");
  }

  @Test
  void aDamagedSettingIsRefused() {
    Configuration conf = new Configuration(false);
    for (String text :
        List.of(
            "",
            "sum",
            "count count",
            "several x",
            "median",
            "sum no.Such",
            "user java.lang.Thread java.lang.Object java.lang.Object")) {
      conf.set("shufflekit.aggregation", text);
      assertThatIllegalArgumentException()
          .as(text)
          .isThrownBy(() -> Aggregation.load(conf))
          .withMessageMatching("(Invalid|Cannot) .*");
    }
  }

  private static <V> void assertEnds(Class<V> type, List<V> ascending) throws Exception {
    assertThat(result(several(min(type), max(type)), ascending))
        .hasOnlyElementsOfType(type)
        .hasToString(ascending.get(0) + "\t" + ascending.get(ascending.size() - 1));
  }
}
