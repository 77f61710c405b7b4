package org.shufflekit.shuffle;

import org.shufflekit.shuffle.internal.Operation;
import org.shufflekit.shuffle.internal.Plan;

/**
 * A {@link Shuffle} that has both sides of a join or co-group.
 *
 * @param <K> the class of the keys
 * @param <L> the class of the left values
 * @param <R> the class of the right values
 */
public final class JoinStep<K, L, R> {
  private final Plan plan;

  JoinStep(Plan plan) {
    this.plan = plan;
  }

  /** Pairs each left value with each right one of its key. A key with a null matches nothing. */
  public ReduceStep<K, Joined<L, R>> join(JoinType type) {
    Plan next = plan.copy();
    next.operation = Operation.JOIN;
    next.joinType = type;
    return new ReduceStep<>(next);
  }

  /** Gives the reducer one value for each key: both sides. Null is a key like any other. */
  public ReduceStep<K, CoGroup<L, R>> coGroup() {
    Plan next = plan.copy();
    next.operation = Operation.CO_GROUP;
    return new ReduceStep<>(next);
  }
}
