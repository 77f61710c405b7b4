package org.shufflekit.shuffle;

import org.shufflekit.shuffle.internal.Plan;

/**
 * A {@link Shuffle} that gives one result for each key.
 *
 * @param <K> the class of the keys
 * @param <R> the class of the results
 */
public final class AggregateStep<K, R> extends ReduceStep<K, R> {
  AggregateStep(Plan plan) {
    super(plan);
  }

  /**
   * Adds subtotals over every prefix of the fields before {@code levelField}, down to a grand
   * total. Those fields must be nullable, and are null where rolled up. The level field, an
   * integer, is set to the number of them in use, whatever the mapper wrote there. Fields after it
   * are kept.
   */
  public ReduceStep<K, R> rollup(String levelField) {
    Plan next = plan.copy();
    next.levelField = plan.codec.schema().indexOf(levelField);
    return new ReduceStep<>(next);
  }
}
