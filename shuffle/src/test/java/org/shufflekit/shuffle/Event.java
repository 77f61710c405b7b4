package org.shufflekit.shuffle;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.Descending;

/** The key of most tests. A row is {@code user,time,note}, and an empty cell is null. */
record Event(@Nullable String user, @Descending @Nullable Long time) {
  static final Comparator<Event> ORDER =
      Comparator.comparing(Event::user, Comparator.nullsLast(Comparator.<String>naturalOrder()))
          .thenComparing(Event::time, Comparator.nullsLast(Comparator.<Long>reverseOrder()));

  static final Comparator<String> ROW_ORDER = Comparator.comparing(Event::of, ORDER);

  static Event of(String row) {
    String[] cells = row.split(",", -1);
    return new Event(
        cells[0].isEmpty() ? null : cells[0], cells[1].isEmpty() ? null : Long.valueOf(cells[1]));
  }

  /** Skewed users, many ties, some nulls, and now and then a row larger than a block. */
  static List<String> rows(int seed, int count) {
    SplittableRandom random = new SplittableRandom(seed);
    List<String> rows = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int rank = (int) (60 * Math.pow(random.nextDouble(), 4));
      String user =
          rank == 7 ? "" : rank % 3 == 0 ? "a user with a long name é" + rank : "u" + rank;
      String time = random.nextInt(20) == 0 ? "" : Long.toString(random.nextLong(-6, 6) * 1000);
      rows.add(
          user + "," + time + "," + i + (random.nextInt(count) == 0 ? "x".repeat(70_000) : ""));
    }
    return rows;
  }

  static final class Rows extends Mapper<LongWritable, Text, Event, Text> {
    @Override
    protected void map(LongWritable offset, Text row, Context context)
        throws IOException, InterruptedException {
      context.write(of(row.toString()), row);
    }
  }

  static final class Ones extends Mapper<LongWritable, Text, Event, LongWritable> {
    @Override
    protected void map(LongWritable offset, Text row, Context context)
        throws IOException, InterruptedException {
      context.write(of(row.toString()), new LongWritable(1));
    }
  }
}
