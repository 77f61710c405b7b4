package org.shufflekit.shuffle.internal;

import java.io.Closeable;
import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.jspecify.annotations.Nullable;
import org.shufflekit.combiners.Aggregation;
import org.shufflekit.combiners.internal.PartialMerger;
import org.shufflekit.keys.KeyCodec;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.KeyBytes;
import org.shufflekit.runs.internal.RecordCursor;

/** The keys and values that a reducer sees, made from groups of shuffled records. */
abstract class Entries<K, V> implements Closeable {
  final Groups<K> groups;

  Entries(Groups<K> groups) {
    this.groups = groups;
  }

  /** Whether there is another entry, in this group or a later one. */
  boolean hasMore() throws IOException {
    return groups.hasMore();
  }

  boolean hasMoreInGroup() throws IOException {
    return groups.hasMoreInGroup();
  }

  /** Moves to the entry that was found, and returns its value. */
  abstract V next() throws IOException;

  void skipGroup() throws IOException {
    groups.skipGroup();
  }

  @Override
  public void close() throws IOException {}

  /** Each record as the mapper wrote it. */
  static final class Plain<K, V> extends Entries<K, V> {
    private final ValueBytes<V> values;
    private @Nullable V reuse;

    Plain(Groups<K> groups, ValueBytes<V> values) {
      super(groups);
      this.values = values;
    }

    @Override
    V next() throws IOException {
      V value = values.decode(groups.take(), reuse);
      reuse = value;
      groups.lookAhead();
      return value;
    }
  }

  /** One result for each key. */
  static final class Aggregated<K, R> extends Entries<K, R> {
    private final PartialMerger<R> merger;
    private final Bodies parts;

    Aggregated(Groups<K> groups, KeyCodec<K> codec, Aggregation<?, R> aggregation) {
      super(groups);
      merger = new PartialMerger<>(aggregation);
      parts = new Bodies(codec);
    }

    @Override
    R next() throws IOException {
      merger.reset();
      RecordCursor record = groups.take();
      // As in WireOutput.addAll, the merge stays out of the loop's condition.
      for (boolean more = true; more; ) {
        parts.split(record);
        merger.merge(record.bytes(), parts.valueOffset, parts.valueLength);
        groups.lookAhead();
        more = groups.hasMoreOfKey();
        if (more) {
          record = groups.skip();
        }
      }
      return merger.result();
    }
  }

  /** One count for each group. Its keys arrive sorted, so each change of key is a new one. */
  static final class Distinct<K> extends Entries<K, LongWritable> {
    private final LongWritable count = new LongWritable();
    private final ByteSink previous = new ByteSink();
    private final int groupFields;
    private final int countedFields;

    Distinct(Groups<K> groups, int groupFields, int keyFields) {
      super(groups);
      this.groupFields = groupFields;
      this.countedFields = keyFields - groupFields;
    }

    @Override
    LongWritable next() throws IOException {
      long distinct = weigh(groups.take());
      while (groups.hasMoreInGroup()) {
        RecordCursor record = groups.skip();
        if (!record.keyStartsWith(previous.bytes(), 0, previous.length())) {
          distinct += weigh(record);
        }
      }
      count.set(distinct);
      return count;
    }

    /** Notes a new key, and returns whether it counts. */
    private int weigh(RecordCursor record) {
      int length = record.keyLength();
      previous.clear();
      previous.write(record.bytes(), record.keyOffset(), length);
      int start = KeyBytes.prefixLength(previous.bytes(), 0, length, groupFields);
      return KeyBytes.hasNull(previous.bytes(), start, length - start, countedFields) ? 0 : 1;
    }
  }
}
