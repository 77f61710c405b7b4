package org.shufflekit.shuffle;

import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.shufflekit.combiners.Aggregation;
import org.shufflekit.combiners.Aggregations;
import org.shufflekit.shuffle.internal.Operation;
import org.shufflekit.shuffle.internal.Plan;

/**
 * A {@link Shuffle} that has its mappers.
 *
 * @param <K> the class of the keys
 * @param <V> the class of the values that mappers write
 */
public final class MapStep<K, V> extends ReduceStep<K, V> {
  private final Class<V> valueClass;

  MapStep(Plan plan, Class<V> valueClass) {
    super(plan);
    this.valueClass = valueClass;
  }

  /** Reads one more input, with its own format and mapper. */
  public MapStep<K, V> input(Input input, Class<? extends Mapper<?, ?, K, V>> mapper) {
    plan.sources.add(input.readBy(mapper, valueClass));
    return this;
  }

  /**
   * Chooses reducers with your own partitioner, which must keep each group together. Before {@link
   * #aggregate} or {@link #countDistinct} it gets null for the value.
   */
  public MapStep<K, V> partitionBy(Class<? extends Partitioner<K, V>> partitioner) {
    plan.partitioner = partitioner;
    return this;
  }

  /**
   * Runs your own combiner on the values of each whole key, any number of times; a key with one
   * value may go past it. It must write the key that it was given.
   */
  public MapStep<K, V> combine(Class<? extends Reducer<K, V, K, V>> combiner) {
    plan.combiner = combiner;
    return this;
  }

  /** Folds the values of each whole key into one result, mostly inside the mappers. */
  public <R> AggregateStep<K, R> aggregate(Aggregation<? super V, R> aggregation) {
    Plan next = plan.copy();
    next.operation = Operation.AGGREGATE;
    next.aggregation = aggregation;
    return new AggregateStep<>(next);
  }

  /**
   * Counts the distinct keys of each group, exactly and with no set in memory. Keys with a null
   * after the group's fields are left out. The reducer gets the group's first key and the count.
   */
  public ReduceStep<K, LongWritable> countDistinct() {
    Plan next = plan.copy();
    next.operation = Operation.COUNT_DISTINCT;
    next.aggregation = Aggregations.count();
    return new ReduceStep<>(next);
  }
}
