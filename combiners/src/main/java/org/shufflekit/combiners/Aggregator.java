package org.shufflekit.combiners;

import org.apache.hadoop.io.Writable;

/**
 * An aggregate function of your own; see {@link Aggregations#of}. It runs in the mapper, in the
 * combiner and in the reducer, so its result must not depend on the order of the values or on how
 * they are divided among states.
 *
 * <p>The class needs a constructor without arguments. If it is {@link
 * org.apache.hadoop.conf.Configurable}, it gets the job's configuration.
 *
 * @param <V> what the mapper writes
 * @param <S> the mutable state of one key
 * @param <R> the result for a key
 */
public interface Aggregator<V, S extends Writable, R> {
  /** Returns a new state that holds no values. */
  S create();

  /** Adds a value to a state. The mapper may reuse the value, so copy what you keep of it. */
  void add(S state, V value);

  /** Adds all that {@code other} holds to {@code state}. */
  void merge(S state, S other);

  /** Returns the result of a state. */
  R result(S state);
}
