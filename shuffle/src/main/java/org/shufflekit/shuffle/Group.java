package org.shufflekit.shuffle;

import java.util.Iterator;
import java.util.Map;
import org.apache.hadoop.mapreduce.ReduceContext;
import org.shufflekit.shuffle.internal.Unchecked;

/**
 * Walks a group's values with their keys. Hadoop refills a mutable key as the values go by, but a
 * record cannot be refilled: the key that {@code reduce} was given stays the group's first.
 */
public final class Group {
  private Group() {}

  /** Each of a reducer's values with its own key, under {@link Shuffle} or on the stock shuffle. */
  public static <K, V> Iterable<Map.Entry<K, V>> entries(
      Iterable<V> values, ReduceContext<K, V, ?, ?> context) {
    return () -> {
      Iterator<V> remaining = values.iterator();
      return new Iterator<>() {
        @Override
        public boolean hasNext() {
          return remaining.hasNext();
        }

        @Override
        public Map.Entry<K, V> next() {
          V value = remaining.next();
          return new java.util.AbstractMap.SimpleImmutableEntry<>(
              Unchecked.call(context::getCurrentKey), value);
        }
      };
    };
  }
}
