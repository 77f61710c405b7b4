package org.shufflekit.combiners;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.LongWritable;
import org.shufflekit.combiners.internal.Formula;
import org.shufflekit.keys.DecimalWritable;

/**
 * The aggregate functions. No result depends on the order of the values, on the splits, or on how
 * often a combiner runs.
 */
public final class Aggregations {
  private Aggregations() {}

  /** Counts values of any class. */
  public static Aggregation<Object, LongWritable> count() {
    return new Aggregation<>(Formula.count());
  }

  /** Adds decimals exactly, to any size. */
  public static Aggregation<DecimalWritable, DecimalWritable> sum() {
    return new Aggregation<>(Formula.sum(DecimalWritable.class));
  }

  /** Adds longs exactly. The result is a decimal, because it may not fit in a long. */
  public static Aggregation<LongWritable, DecimalWritable> sumOfLongs() {
    return new Aggregation<>(Formula.sum(LongWritable.class));
  }

  /**
   * Adds doubles exactly and rounds once, to the nearest double. A NaN, or infinities of both
   * signs, give NaN.
   */
  public static Aggregation<DoubleWritable, DoubleWritable> sumOfDoubles() {
    return new Aggregation<>(Formula.sum(DoubleWritable.class));
  }

  /** Divides the exact sum of decimals by their count, to 16 significant digits, half to even. */
  public static Aggregation<DecimalWritable, DecimalWritable> mean() {
    return new Aggregation<>(Formula.mean(DecimalWritable.class));
  }

  /** As {@link #mean}, for longs. */
  public static Aggregation<LongWritable, DecimalWritable> meanOfLongs() {
    return new Aggregation<>(Formula.mean(LongWritable.class));
  }

  /** As {@link #mean}, for doubles. The result is the double nearest to those 16 digits. */
  public static Aggregation<DoubleWritable, DoubleWritable> meanOfDoubles() {
    return new Aggregation<>(Formula.mean(DoubleWritable.class));
  }

  /**
   * Keeps the least value. Text orders by code point. Among doubles NaN is the greatest, and -0.0
   * is 0.0.
   *
   * @param type {@code IntWritable}, {@code LongWritable}, {@code DoubleWritable}, {@code
   *     DecimalWritable}, {@code Text}, {@code Boolean}, {@code LocalDate}, {@code LocalTime},
   *     {@code LocalDateTime} or {@code Instant}
   */
  public static <V> Aggregation<V, V> min(Class<V> type) {
    return new Aggregation<>(Formula.min(type));
  }

  /** Keeps the greatest value, for the same types as {@link #min}. */
  public static <V> Aggregation<V, V> max(Class<V> type) {
    return new Aggregation<>(Formula.max(type));
  }

  /**
   * Computes several functions of the same values in one pass. The result has their cells in order.
   * For functions of different columns, see {@link Aggregation#onCell}.
   */
  @SafeVarargs
  public static <V> Aggregation<V, Cells> several(Aggregation<? super V, ?>... functions) {
    List<Aggregation<? super V, ?>> list = new ArrayList<>();
    for (Aggregation<? super V, ?> function : functions) {
      list.add(function);
    }
    return several(list);
  }

  /** As {@link #several(Aggregation...)}, from a list. */
  public static <V> Aggregation<V, Cells> several(
      List<? extends Aggregation<? super V, ?>> functions) {
    return new Aggregation<>(
        Formula.several(functions.stream().map(Aggregation::formula).toList()));
  }

  /** Computes a function of your own. */
  public static <V, R> Aggregation<V, R> of(
      Class<? extends Aggregator<V, ?, R>> aggregator, Class<V> valueClass, Class<R> resultClass) {
    return new Aggregation<>(Formula.user(aggregator, valueClass, resultClass, null));
  }
}
