package org.shufflekit.shuffle;

import org.apache.hadoop.mapreduce.Mapper;
import org.shufflekit.shuffle.internal.Plan;

/**
 * A {@link Shuffle} that has the left side of a join or co-group.
 *
 * @param <K> the class of the keys
 * @param <L> the class of the left values
 */
public final class LeftStep<K, L> {
  private final Plan plan;

  LeftStep(Plan plan) {
    this.plan = plan;
  }

  /** Reads the right side. Its values are held for each key, on disk if they are many. */
  public <R> JoinStep<K, L, R> right(
      Input input, Class<? extends Mapper<?, ?, K, R>> mapper, Class<R> valueClass) {
    Plan next = plan.copy();
    next.sources.add(input.readBy(mapper, valueClass));
    return new JoinStep<>(next);
  }
}
