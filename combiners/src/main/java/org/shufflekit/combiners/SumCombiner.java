package org.shufflekit.combiners;

import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Reducer;
import org.jspecify.annotations.Nullable;
import org.shufflekit.combiners.internal.ExactSum;
import org.shufflekit.combiners.internal.Formula;

/**
 * A combiner that adds {@code IntWritable}, {@code LongWritable}, {@code DoubleWritable} or {@code
 * DecimalWritable} values under any key. It never overflows and never rounds: a sum that one value
 * cannot hold goes on as several. For that reason it is not a reducer; {@link SumReducer} is.
 */
public final class SumCombiner<K, V extends Writable> extends Reducer<K, V, K, V> {
  private @Nullable ExactSum sum;

  /** Hadoop calls this. */
  public SumCombiner() {}

  @Override
  protected void setup(Context context) throws IOException {
    if (getClass()
        .getName()
        .equals(context.getConfiguration().get(MRJobConfig.REDUCE_CLASS_ATTR))) {
      throw new IOException(
          "Cannot use SumCombiner as the reducer, since it may write a key twice: use SumReducer");
    }
  }

  @Override
  @SuppressWarnings("unchecked") // The terms have the class of the values.
  protected void reduce(K key, Iterable<V> values, Context context)
      throws IOException, InterruptedException {
    sum = sumOf(values, sum);
    sum.split(term -> context.write(key, (V) term));
  }

  /** Adds one or more values, in {@code reuse} if there is one. */
  static ExactSum sumOf(Iterable<? extends Writable> values, @Nullable ExactSum reuse)
      throws IOException {
    Iterator<? extends Writable> iterator = values.iterator();
    Writable first = iterator.next();
    ExactSum sum =
        reuse != null ? reuse : new ExactSum(new Aggregation<>(Formula.sum(first.getClass())));
    sum.state().reset();
    sum.state().add(first);
    while (iterator.hasNext()) {
      sum.state().add(iterator.next());
    }
    return sum;
  }
}
