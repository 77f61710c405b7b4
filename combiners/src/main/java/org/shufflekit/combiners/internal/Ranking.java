package org.shufflekit.combiners.internal;

import static java.time.ZoneOffset.UTC;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;

/** Maps the values of a type, in order and without loss, onto a long and nanoseconds. */
record Ranking<T>(
    Class<T> type, ToLongFunction<T> major, ToIntFunction<T> nanos, Inverse<T> inverse) {
  interface Inverse<T> {
    T valueOf(long major, int nanos);
  }

  static final List<Ranking<?>> ALL =
      List.of(
          whole(LongWritable.class, LongWritable::get, (n, unused) -> new LongWritable(n)),
          whole(IntWritable.class, IntWritable::get, (n, unused) -> new IntWritable((int) n)),
          // Adding zero turns -0.0 into 0.0, and doubleToLongBits has one NaN, above infinity.
          whole(
              DoubleWritable.class,
              value -> flipNegative(Double.doubleToLongBits(value.get() + 0.0)),
              (n, unused) -> new DoubleWritable(Double.longBitsToDouble(flipNegative(n)))),
          whole(Boolean.class, value -> value ? 1 : 0, (n, unused) -> n != 0),
          whole(LocalDate.class, LocalDate::toEpochDay, (n, unused) -> LocalDate.ofEpochDay(n)),
          whole(LocalTime.class, LocalTime::toNanoOfDay, (n, unused) -> LocalTime.ofNanoOfDay(n)),
          new Ranking<>(
              LocalDateTime.class,
              value -> value.toEpochSecond(UTC),
              LocalDateTime::getNano,
              (seconds, nanos) -> LocalDateTime.ofEpochSecond(seconds, nanos, UTC)),
          new Ranking<>(
              Instant.class, Instant::getEpochSecond, Instant::getNano, Instant::ofEpochSecond));

  long majorOf(Object value) {
    return major.applyAsLong(type.cast(value));
  }

  int nanosOf(Object value) {
    return nanos.applyAsInt(type.cast(value));
  }

  private static <T> Ranking<T> whole(Class<T> type, ToLongFunction<T> major, Inverse<T> inverse) {
    return new Ranking<>(type, major, value -> 0, inverse);
  }

  private static long flipNegative(long bits) {
    return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
  }
}
