package org.shufflekit.combiners.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shufflekit.combiners.Aggregations;
import org.shufflekit.keys.DecimalWritable;
import org.shufflekit.keys.internal.ByteSink;

class AggregationTableTest {
  private int partials;
  private long counted;
  private final PartialMerger<LongWritable> counts = new PartialMerger<>(Aggregations.count());

  @ParameterizedTest
  @ValueSource(longs = {1, 100_000, 1 << 24})
  void sumsAgreeWithAMapUnderAnyBudget(long budget) throws Exception {
    Map<String, Long> expected = new HashMap<>();
    Map<String, Long> actual = new HashMap<>();
    PartialMerger<DecimalWritable> merger = new PartialMerger<>(Aggregations.sumOfLongs());
    AggregationTable<LongWritable> table =
        new AggregationTable<>(
            Aggregations.sumOfLongs(),
            budget,
            Onward.BLOCKS,
            (key,
                keyOffset,
                keyLength,
                payload,
                payloadOffset,
                payloadLength,
                partial,
                offset,
                length) -> {
              String name = new String(key, keyOffset, keyLength, UTF_8);
              assertThat(new String(payload, payloadOffset, payloadLength, UTF_8))
                  .isEqualTo(payloadOf(name));
              merger.reset();
              merger.merge(partial, offset, length);
              actual.merge(name, merger.result().toBigDecimal().longValue(), Long::sum);
            });
    SplittableRandom random = new SplittableRandom(budget);
    LongWritable value = new LongWritable();
    for (int row = 0; row < 100_000; row++) {
      int id = (int) (20_000 * Math.pow(random.nextDouble(), 4));
      // Trailing zero bytes must not be mistaken for padding, and one key is too long for a page.
      String name = id == 0 ? "" : id / 40 + "\0".repeat(id == 77 ? 40_000 : id % 40);
      value.set(random.nextInt(50) == 0 ? random.nextLong() : random.nextInt());
      table.add(
          (name + payloadOf(name)).getBytes(UTF_8), name.length(), payloadOf(name).length(), value);
      expected.merge(name, value.get(), Long::sum);
    }
    table.flush();
    assertThat(actual.equals(expected)).as("sums modulo 2^64").isTrue();
  }

  @Test
  void keepsTheFirstPayloadEvenIfALaterValueCannotWait() throws Exception {
    List<String> payloads = new ArrayList<>();
    AggregationTable<LongWritable> table =
        new AggregationTable<>(
            Aggregations.sumOfLongs(),
            1 << 20,
            Onward.BLOCKS,
            (k, ko, kl, payload, offset, length, p, po, pl) ->
                payloads.add(new String(payload, offset, length, UTF_8)));
    table.add("annAnn".getBytes(UTF_8), 3, 3, new LongWritable(1));
    table.add("annANN!".getBytes(UTF_8), 3, 4, new LongWritable(Long.MAX_VALUE));
    table.flush();
    assertThat(payloads).containsExactly("Ann");
  }

  @Test
  void keysWithTheSameHashStayApart() {
    Entries entries = new Entries(1);
    for (int words = 1; words <= 4; words++) {
      for (int differing = 1; differing <= words; differing++) {
        long[] probe = new long[5];
        probe[0] = Entries.header(42, 8 * words, 0);
        probe[differing] = 1;
        assertThat(entries.find(probe, 0)).isEqualTo(Entries.NONE);
        int address = entries.insert(probe, 0, 1 << 20);
        assertThat(entries.find(probe, 0)).isEqualTo(address).isNotEqualTo(Entries.NONE);
      }
    }
  }

  @Test
  void staysWithinItsBudgetWhenStatesGrow() throws Exception {
    long budget = 300_000;
    AggregationTable<Text> table =
        new AggregationTable<>(
            Aggregations.max(Text.class),
            budget,
            Onward.BLOCKS,
            (k, ko, kl, p, po, pl, b, o, l) -> partials++);
    long most = 0;
    for (int row = 0; row < 5_000; row++) {
      table.add(new byte[] {(byte) row}, 1, 0, new Text("a".repeat(row)));
      most = Math.max(most, table.heldBytes());
    }
    assertThat(most).isBetween(budget / 2, budget);
    assertThat(partials).isPositive();
  }

  @Test
  void staysWithinItsBudgetAsKeysArrive() throws Exception {
    AggregationTable<Object> table = counting(1 << 20);
    assertThat(addRows(table, 400_000, row -> row / 4)).isBetween(1L << 19, 1L << 20);
    table.flush();
    assertThat(counted).isEqualTo(400_000);
    assertThat(partials).isBetween(100_000, 100_010);
  }

  @Test
  void stepsAsideForDistinctKeysAndComesBackWhenTheyRepeat() throws Exception {
    AggregationTable<Object> table = counting(1 << 26);
    assertThat(addRows(table, 300_000, row -> row)).isLessThan(2L << 20);
    assertThat(partials).isEqualTo(300_000);
    addRows(table, 500_000, row -> -(row % 1000));
    table.flush();
    assertThat(partials - 300_000).isLessThan(70_000);
    assertThat(counted).isEqualTo(800_000);
  }

  @Test
  void comesBackForManyKeysThatRepeatOnlyLate() throws Exception {
    AggregationTable<Object> table = counting(1 << 26);
    addRows(table, 1_500_000, row -> row % 100_000);
    table.flush();
    assertThat(partials).isLessThan(300_000);
  }

  @Test
  void oneHotKeyAmongDistinctOnesIsWorthTheTable() throws Exception {
    AggregationTable<Object> table = counting(1 << 26);
    addRows(table, 200_000, row -> row % 2 == 0 ? 0 : row);
    table.flush();
    assertThat(partials).isEqualTo(100_001);
  }

  @Test
  void beforeTheStockShuffleFewerRepeatsPayButDistinctKeysDoNot() throws Exception {
    AggregationTable<Object> table = counting(1 << 26, Onward.STOCK_SHUFFLE);
    addRows(table, 400_000, row -> row % 4 == 0 ? 0 : row);
    table.flush();
    assertThat(partials).isEqualTo(300_001);
    assertThat(addRows(table, 300_000, row -> -row)).isLessThan(4L << 20);
  }

  private AggregationTable<Object> counting(long budget) {
    return counting(budget, Onward.BLOCKS);
  }

  private AggregationTable<Object> counting(long budget, Onward onward) {
    return new AggregationTable<>(
        Aggregations.count(),
        budget,
        onward,
        (k, ko, kl, p, po, pl, partial, offset, length) -> {
          partials++;
          counts.merge(partial, offset, length);
          counted = counts.result().get();
        });
  }

  /** Returns the most memory that the table held. */
  private static long addRows(AggregationTable<Object> table, int rows, IntUnaryOperator keyOfRow)
      throws Exception {
    ByteSink key = new ByteSink();
    long most = 0;
    for (int row = 0; row < rows; row++) {
      key.clear();
      key.writeInt(keyOfRow.applyAsInt(row));
      table.add(key.bytes(), key.length(), 0, NullWritable.get());
      most = Math.max(most, table.heldBytes());
    }
    return most;
  }

  private static String payloadOf(String key) {
    return "p".repeat(key.length() % 3 * 5);
  }
}
