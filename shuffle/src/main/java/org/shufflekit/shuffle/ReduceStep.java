package org.shufflekit.shuffle;

import org.apache.hadoop.mapreduce.Reducer;
import org.shufflekit.shuffle.internal.Plan;

/**
 * A {@link Shuffle} that lacks only a reducer. Without one, keys and values are written as they
 * are.
 *
 * @param <K> the class of the keys
 * @param <V> the class of the values that the reducer gets
 */
public sealed class ReduceStep<K, V> extends FinalStep permits MapStep, AggregateStep {
  ReduceStep(Plan plan) {
    super(plan);
  }

  /** Runs a reducer on each group. {@link Group#entries} gives it the key of each value. */
  public FinalStep reduce(Class<? extends Reducer<K, V, ?, ?>> reducer) {
    Plan next = plan.copy();
    next.reducer = reducer;
    return new FinalStep(next);
  }

  /**
   * Writes the values alone, in key order, with {@code NullWritable} keys. A total order may then
   * share one key's values among neighbouring parts, as it may with no reducer.
   */
  public FinalStep dropKeys() {
    Plan next = plan.copy();
    next.dropKeys = true;
    return new FinalStep(next);
  }
}
