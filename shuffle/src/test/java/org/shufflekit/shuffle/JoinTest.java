package org.shufflekit.shuffle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JoinTest {
  private static final List<String> LEFT = shortRows(1, 250);
  private static final List<String> RIGHT = shortRows(2, 300);

  @TempDir java.nio.file.Path folder;

  record Note(String text) {}

  static final class Notes extends Mapper<LongWritable, Text, Event, Note> {
    @Override
    protected void map(LongWritable offset, Text row, Context context)
        throws IOException, InterruptedException {
      context.write(
          Event.of(row.toString()), new Note(context.getConfiguration().get("mark") + row));
    }
  }

  private static List<String> shortRows(int seed, int count) {
    return Event.rows(seed, count).stream().filter(row -> row.length() < 100).toList();
  }

  private static JoinStep<Event, Text, Note> sides(TextJob run) throws IOException {
    Path right = run.file("right, with a comma", RIGHT);
    return Shuffle.on(Event.class)
        .left(Input.of(TextInputFormat.class, run.file("left", LEFT)), Event.Rows.class, Text.class)
        .right(
            Input.of(
                job -> {
                  FileInputFormat.addInputPath(job, right);
                  job.getConfiguration().set("mark", " r:");
                }),
            Notes.class,
            Note.class);
  }

  @ParameterizedTest
  @org.junit.jupiter.params.provider.CsvSource({
    "INNER,blocks",
    "LEFT,blocks",
    "RIGHT,blocks",
    "FULL,blocks",
    "INNER,stock",
    "FULL,stock"
  })
  void joinAgreesWithNestedLoopsWhenGroupsSpill(JoinType type, String path) throws Exception {
    List<String> expected = new ArrayList<>();
    for (String left : LEFT) {
      RIGHT.stream()
          .filter(right -> matches(left, right))
          .forEach(right -> expected.add(pair(left, right)));
      if ((type == JoinType.LEFT || type == JoinType.FULL)
          && RIGHT.stream().noneMatch(right -> matches(left, right))) {
        expected.add(pair(left, null));
      }
    }
    for (String right : RIGHT) {
      if ((type == JoinType.RIGHT || type == JoinType.FULL)
          && LEFT.stream().noneMatch(left -> matches(left, right))) {
        expected.add(pair(null, right));
      }
    }
    TextJob run = new TextJob(folder, path, 2).tiny(5000, 150);
    ReduceStep<Event, Joined<Text, Note>> join = sides(run).join(type);
    List<String> rows = run.rows(path.equals("stock") ? join : join.reduce(Pairs.class));
    assertThat(rows.stream().sorted().toList()).isEqualTo(expected.stream().sorted().toList());
  }

  static final class Pairs extends Reducer<Event, Joined<Text, Note>, Event, Joined<Text, Note>> {}

  private static boolean matches(String left, String right) {
    Event key = Event.of(left);
    return key.user() != null && key.time() != null && key.equals(Event.of(right));
  }

  private static String pair(@Nullable String left, @Nullable String right) {
    return Event.of(left != null ? left : right)
        + "\t"
        + new Joined<>(left, right == null ? null : new Note(" r:" + right));
  }

  /** Walks the right side twice, and of the left side only the first value. */
  static final class Sizes extends Reducer<Event, CoGroup<Text, Note>, Event, String> {
    @Override
    protected void reduce(Event key, Iterable<CoGroup<Text, Note>> groups, Context context)
        throws IOException, InterruptedException {
      for (CoGroup<Text, Note> group : groups) {
        int pairs = 0;
        for (Note outer : group.right()) {
          for (Note inner : group.right()) {
            pairs += outer.equals(inner) ? 1 : 0;
          }
        }
        Iterator<Text> lefts = group.left().iterator();
        context.write(
            key, pairs + " " + (lefts.hasNext() && Event.of(lefts.next().toString()).equals(key)));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"blocks", "stock"})
  void coGroupGivesEachKeyOnceWithARightSideToWalkAgain(String path) throws Exception {
    List<Event> lefts = LEFT.stream().map(Event::of).toList();
    List<Event> rights = RIGHT.stream().map(Event::of).toList();
    TextJob run = new TextJob(folder, path, 2).tiny(5000, 150);
    assertThat(run.rows(sides(run).coGroup().reduce(Sizes.class)))
        .containsExactlyInAnyOrderElementsOf(
            Stream.concat(lefts.stream(), rights.stream())
                .distinct()
                .map(
                    key ->
                        key + "\t" + Collections.frequency(rights, key) + " " + lefts.contains(key))
                .toList());
  }
}
