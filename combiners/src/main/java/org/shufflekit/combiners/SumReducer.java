package org.shufflekit.combiners;

import java.io.IOException;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Reducer;
import org.jspecify.annotations.Nullable;
import org.shufflekit.combiners.internal.ExactSum;

/**
 * A reducer that writes each key with the sum of its values. Ints, longs and decimals give an exact
 * {@code DecimalWritable}; doubles give a correctly rounded {@code DoubleWritable}. It goes with
 * {@link SumCombiner} and {@link InMapperSum}.
 */
public final class SumReducer<K, V extends Writable> extends Reducer<K, V, K, Writable> {
  private @Nullable ExactSum sum;

  /** Hadoop calls this. */
  public SumReducer() {}

  @Override
  protected void setup(Context context) throws IOException {
    if (getClass()
        .getName()
        .equals(context.getConfiguration().get(MRJobConfig.COMBINE_CLASS_ATTR))) {
      throw new IOException(
          "Cannot use SumReducer as the combiner, since it rounds or widens: use SumCombiner");
    }
  }

  @Override
  protected void reduce(K key, Iterable<V> values, Context context)
      throws IOException, InterruptedException {
    sum = SumCombiner.sumOf(values, sum);
    context.write(key, (Writable) sum.state().result());
  }
}
