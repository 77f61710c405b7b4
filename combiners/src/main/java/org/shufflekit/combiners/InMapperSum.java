package org.shufflekit.combiners;

import java.io.IOException;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.jspecify.annotations.Nullable;
import org.shufflekit.combiners.internal.ExactSum;
import org.shufflekit.combiners.internal.Formula;
import org.shufflekit.combiners.internal.ObjectKeyTable;

/**
 * Sums by key inside a plain mapper, in bounded memory. Create one in {@code setup}, call {@link
 * #add} in place of {@code context.write}, and {@link #flush} in {@code cleanup}.
 *
 * <p>It takes the same values as {@link SumCombiner} and keeps the job's map output classes. A key
 * may be written more than once, so the reducer must still add its values.
 */
public final class InMapperSum<K, V extends Writable> {
  private final TaskInputOutputContext<?, ?, K, V> context;
  private @Nullable ObjectKeyTable<K> table;

  /** Creates an empty table that writes to {@code context}. */
  public InMapperSum(TaskInputOutputContext<?, ?, K, V> context) {
    this.context = context;
  }

  /** Adds a value to a key's sum. Both objects may be reused afterwards. */
  public void add(K key, V value) throws IOException, InterruptedException {
    if (table == null) {
      table = newTable(key, value);
    }
    table.add(key, value);
  }

  /** Writes the sums still held. Without this call they are lost. */
  public void flush() throws IOException, InterruptedException {
    if (table != null) {
      table.flush();
    }
  }

  @SuppressWarnings("unchecked") // All keys, and all values and terms, have the class of the first.
  private ObjectKeyTable<K> newTable(K firstKey, V firstValue) {
    Aggregation<V, ?> aggregation = new Aggregation<>(Formula.sum(firstValue.getClass()));
    ExactSum sum = new ExactSum(aggregation);
    return new ObjectKeyTable<>(
        (Class<K>) firstKey.getClass(),
        aggregation,
        context.getConfiguration(),
        (key, partial, offset, length) -> {
          sum.state().reset();
          sum.state().merge(partial, offset, length);
          sum.split(term -> context.write(key, (V) term));
        });
  }
}
