package org.shufflekit.shuffle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shufflekit.combiners.Aggregations;

/** The block shuffle, the stock shuffle and a model in memory give the same results. */
class AgreementTest {
  @TempDir java.nio.file.Path folder;

  record Setup(String path, int reducers, int seed) {
    List<String> rows() {
      return Event.rows(seed, 1500);
    }
  }

  static Stream<Setup> setups() {
    return Stream.of("blocks", "stock")
        .flatMap(path -> Stream.of(1, 2, 7).map(reducers -> new Setup(path, reducers, reducers)));
  }

  private TextJob job(Setup setup) throws IOException {
    TextJob run = new TextJob(folder, setup.path(), setup.reducers()).reading(setup.rows());
    run.conf.setBoolean(MRJobConfig.MAP_OUTPUT_COMPRESS, setup.reducers() == 2);
    long bytes = setup.rows().stream().mapToLong(String::length).sum();
    return run.tiny(bytes / 4, 600 * setup.reducers());
  }

  /** Prints a group's first few entries, and leaves the rest of it unread. */
  static final class Heads extends Reducer<Event, Text, Text, NullWritable> {
    @Override
    protected void reduce(Event first, Iterable<Text> rows, Context context)
        throws IOException, InterruptedException {
      StringBuilder line = new StringBuilder().append(first);
      int left = 30;
      for (Map.Entry<Event, Text> entry : Group.entries(rows, context)) {
        line.append(' ').append(entry.getKey().time()).append('=').append(entry.getValue());
        if (--left == 0) {
          break;
        }
      }
      context.write(new Text(line.toString()), NullWritable.get());
    }
  }

  @ParameterizedTest
  @org.junit.jupiter.params.provider.MethodSource("setups")
  void secondarySortIsStableAndAReducerMayLeaveEarly(Setup setup) throws Exception {
    Map<String, List<String>> groups = groups(setup.rows());
    List<String> expected =
        groups.values().stream()
            .map(
                rows ->
                    Event.of(rows.get(0))
                        + rows.stream()
                            .limit(30)
                            .map(row -> " " + Event.of(row).time() + "=" + row)
                            .collect(Collectors.joining()))
            .toList();
    TextJob run = job(setup);
    List<List<String>> parts =
        run.parts(
            Shuffle.on(Event.class)
                .groupBy("user")
                .stable()
                .map(Event.Rows.class, Text.class)
                .reduce(Heads.class));
    assertThat(parts.stream().flatMap(List::stream)).containsExactlyInAnyOrderElementsOf(expected);
    parts.forEach(
        part -> assertThat(part).isSortedAccordingTo(Comparator.comparing(expected::indexOf)));
    assertThat(run.counter(ShuffleCounter.MAPPED_RECORDS)).isEqualTo(1500);
    assertThat(run.counter(ShuffleCounter.SHUFFLED_RECORDS)).isEqualTo(1500);
    assertThat(run.counter(ShuffleCounter.GROUPS)).isEqualTo(groups.size());
    if (setup.reducers() == 1) {
      assertThat(run.counter(ShuffleCounter.LARGEST_GROUP))
          .isEqualTo(groups.values().stream().mapToInt(List::size).max().orElseThrow());
      assertThat(run.counter(TaskCounter.MAP_OUTPUT_RECORDS) < 1500)
          .isEqualTo(setup.path().equals("blocks"));
    }
  }

  @ParameterizedTest
  @org.junit.jupiter.params.provider.MethodSource("setups")
  void totalOrderHoldsAcrossPartsWithTiesInInputOrder(Setup setup) throws Exception {
    assertThat(
            job(setup)
                .rows(
                    Shuffle.on(Event.class)
                        .totalOrder()
                        .stable()
                        .map(Event.Rows.class, Text.class)
                        .dropKeys()))
        .isEqualTo(setup.rows().stream().sorted(Event.ROW_ORDER).toList());
  }

  @ParameterizedTest
  @org.junit.jupiter.params.provider.MethodSource("setups")
  void aggregatesAreTheSumsOfEachKey(Setup setup) throws Exception {
    assertThat(
            job(setup)
                .rows(
                    Shuffle.on(Event.class)
                        .map(Event.Ones.class, LongWritable.class)
                        .aggregate(Aggregations.sumOfLongs())))
        .containsExactlyInAnyOrderElementsOf(counts(setup.rows()));
  }

  static final class Sum extends Reducer<Event, LongWritable, Event, LongWritable> {
    @Override
    protected void reduce(Event key, Iterable<LongWritable> parts, Context context)
        throws IOException, InterruptedException {
      long sum = 0;
      for (LongWritable part : parts) {
        sum += part.get();
      }
      context.getCounter("test", "sums").increment(1);
      context.write(key, new LongWritable(sum));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"blocks", "stock"})
  void ownCombinerShrinksTheShuffleAndKeepsTheResult(String path) throws Exception {
    Setup setup = new Setup(path, 7, 11);
    TextJob run = job(setup);
    assertThat(
            run.rows(
                Shuffle.on(Event.class)
                    .map(Event.Ones.class, LongWritable.class)
                    .combine(Sum.class)
                    .reduce(Sum.class)))
        .containsExactlyInAnyOrderElementsOf(counts(setup.rows()));
    assertThat(run.counter(ShuffleCounter.SHUFFLED_RECORDS)).isLessThan(1200);
  }

  @ParameterizedTest
  @ValueSource(strings = {"blocks", "stock"})
  void limitKeepsTheFirstOfEachGroupAndPrunesInTheMapper(String path) throws Exception {
    Setup setup = new Setup(path, 7, 12);
    TextJob run = job(setup);
    assertThat(
            run.rows(
                Shuffle.on(Event.class)
                    .groupBy("user")
                    .limit(3)
                    .map(Event.Rows.class, Text.class)
                    .dropKeys()))
        .containsExactlyInAnyOrderElementsOf(
            groups(setup.rows()).values().stream()
                .flatMap(rows -> rows.stream().limit(3))
                .toList());
    assertThat(run.counter(ShuffleCounter.SHUFFLED_RECORDS)).isLessThan(1200);
  }

  @ParameterizedTest
  @ValueSource(strings = {"blocks", "stock"})
  void limitWithoutGroupsIsOverall(String path) throws Exception {
    Setup setup = new Setup(path, 7, 13);
    TextJob run = job(setup);
    assertThat(
            run.parts(
                Shuffle.on(Event.class).limit(20).map(Event.Rows.class, Text.class).dropKeys()))
        .containsExactly(setup.rows().stream().sorted(Event.ROW_ORDER).limit(20).toList());
    assertThat(run.counter(ShuffleCounter.SHUFFLED_RECORDS)).isLessThan(500);
  }

  @ParameterizedTest
  @ValueSource(strings = {"blocks", "stock"})
  void limitAfterAggregateCountsKeys(String path) throws Exception {
    Setup setup = new Setup(path, 2, 14);
    assertThat(
            job(setup)
                .rows(
                    Shuffle.on(Event.class)
                        .limit(15)
                        .map(Event.Ones.class, LongWritable.class)
                        .aggregate(Aggregations.count())))
        .isEqualTo(counts(setup.rows()).subList(0, 15));
  }

  static final class UserAndCount extends Reducer<Event, LongWritable, String, LongWritable> {
    @Override
    protected void reduce(Event key, Iterable<LongWritable> counts, Context context)
        throws IOException, InterruptedException {
      for (LongWritable count : counts) {
        context.write(String.valueOf(key.user()), count);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"blocks", "stock"})
  void distinctCountLeavesOutNulls(String path) throws Exception {
    Setup setup = new Setup(path, 2, 15);
    List<String> expected = new ArrayList<>();
    groups(setup.rows())
        .forEach(
            (user, rows) ->
                expected.add(
                    user
                        + "\t"
                        + rows.stream()
                            .map(row -> Event.of(row).time())
                            .filter(Objects::nonNull)
                            .distinct()
                            .count()));
    assertThat(
            job(setup)
                .rows(
                    Shuffle.on(Event.class)
                        .groupBy("user")
                        .map(Event.Rows.class, Text.class)
                        .countDistinct()
                        .reduce(UserAndCount.class)))
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  private static Map<String, List<String>> groups(List<String> rows) {
    return rows.stream()
        .sorted(Event.ROW_ORDER)
        .collect(
            Collectors.groupingBy(
                row -> String.valueOf(Event.of(row).user()),
                LinkedHashMap::new,
                Collectors.toList()));
  }

  private static List<String> counts(List<String> rows) {
    Map<Event, Long> counts = new TreeMap<>(Event.ORDER);
    rows.forEach(row -> counts.merge(Event.of(row), 1L, Long::sum));
    return counts.entrySet().stream()
        .map(entry -> entry.getKey() + "\t" + entry.getValue())
        .toList();
  }
}
