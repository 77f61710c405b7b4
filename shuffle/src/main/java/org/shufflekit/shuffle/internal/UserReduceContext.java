package org.shufflekit.shuffle.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.apache.hadoop.mapreduce.ReduceContext;
import org.apache.hadoop.mapreduce.lib.reduce.WrappedReducer;
import org.jspecify.annotations.Nullable;

/** The context that the user's reducer or combiner gets. It behaves as Hadoop's does. */
abstract class UserReduceContext<K, V, A, B> extends WrappedReducer<K, V, A, B>.Context {
  private static final int ENTRIES_PER_REPORT = 64;

  /**
   * Often enough for the JIT to know the branch that the end takes, and too seldom to inline it.
   */
  private static final int CALLS_PER_DETOUR = 4096;

  private final Entries<K, V> entries;
  private final Groups<K> groups;
  private final boolean refillsKey;
  private final Values values = new Values();
  private @Nullable V value;
  private boolean onEntry;
  private boolean valueIsUnseen;
  private int seen;
  private int calls;

  /** Hadoop's context has other input types, but nothing is read from it through this one. */
  @SuppressWarnings("unchecked")
  UserReduceContext(ReduceContext<?, ?, A, B> hadoop, Entries<K, V> entries) {
    new WrappedReducer<K, V, A, B>().super((ReduceContext<K, V, A, B>) hadoop);
    this.entries = entries;
    groups = entries.groups;
    refillsKey = groups.refillsKey();
  }

  @Override
  public abstract void write(A key, B value) throws IOException, InterruptedException;

  @Override
  public boolean nextKey() throws IOException, InterruptedException {
    entries.skipGroup();
    return nextKeyValue();
  }

  @Override
  @SuppressWarnings("ShortCircuitBoolean") // As in Groups, the end must take no new branch.
  public boolean nextKeyValue() throws IOException {
    onEntry = entries.hasMore();
    valueIsUnseen = onEntry;
    if (onEntry & (++calls % CALLS_PER_DETOUR != 0)) {
      advance();
    } else {
      advanceUnlessEnded();
    }
    return onEntry;
  }

  private void advanceUnlessEnded() throws IOException {
    if (onEntry) {
      advance();
    }
  }

  private void advance() throws IOException {
    value = entries.next();
    if (refillsKey) {
      groups.key();
    }
    // A slow reducer, or a large join, must not look dead for a whole block.
    if (++seen % ENTRIES_PER_REPORT == 0) {
      progress();
    }
  }

  @Override
  public @Nullable K getCurrentKey() {
    return onEntry ? groups.key() : null;
  }

  @Override
  public @Nullable V getCurrentValue() {
    return onEntry ? value : null;
  }

  @Override
  public Iterable<V> getValues() {
    return values;
  }

  @SuppressWarnings("IterableAndIterator") // As in Hadoop, the values can be walked only once.
  private final class Values implements Iterable<V>, ReduceContext.ValueIterator<V> {
    @Override
    public Iterator<V> iterator() {
      return this;
    }

    @Override
    public boolean hasNext() {
      try {
        return valueIsUnseen || entries.hasMoreInGroup();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public @Nullable V next() {
      if (valueIsUnseen) {
        valueIsUnseen = false;
        return value;
      } else if (!hasNext()) {
        throw new NoSuchElementException("The group has no more values");
      }
      try {
        advance();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return value;
    }

    @Override
    public void mark() {
      throw new UnsupportedOperationException(
          "Cannot use MarkableIterator under Shuffle: use coGroup, whose right side can be walked again");
    }

    @Override
    public void reset() {
      mark();
    }

    @Override
    public void clearMark() {}

    @Override
    public void resetBackupStore() {}
  }
}
