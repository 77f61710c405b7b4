package org.shufflekit.shuffle.internal;

import java.io.IOException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;
import org.shufflekit.runs.internal.RecordCursor;
import org.shufflekit.shuffle.CoGroup;

/** One entry for each key, with both its sides. */
final class CoGroupEntries<K, L, R> extends Entries<K, CoGroup<L, R>> {
  private final Sides<K, L, R> sides;
  private final Runnable progress;

  CoGroupEntries(Groups<K> groups, Sides<K, L, R> sides, Runnable progress) {
    super(groups);
    this.sides = sides;
    this.progress = progress;
  }

  @Override
  boolean hasMore() throws IOException {
    groups.skipGroup();
    return groups.hasMore();
  }

  @Override
  boolean hasMoreInGroup() {
    return false;
  }

  @Override
  CoGroup<L, R> next() throws IOException {
    sides.enterGroup();
    return new CoGroup<>(new Lefts(), Rights::new);
  }

  @Override
  public void close() throws IOException {
    sides.close();
  }

  private final class Lefts implements Iterable<L> {
    private boolean walked;

    @Override
    public Iterator<L> iterator() {
      if (walked) {
        throw new IllegalStateException(
            "Cannot walk the left side of a co-group twice: only the right side is held");
      }
      walked = true;
      return new Iterator<>() {
        private @Nullable L reuse;

        @Override
        public boolean hasNext() {
          return Unchecked.call(groups::hasMoreInGroup);
        }

        @Override
        public L next() {
          if (!hasNext()) {
            throw new NoSuchElementException();
          }
          L value = Unchecked.call(() -> sides.leftValues.decode(groups.skip(), reuse));
          reuse = value;
          return value;
        }
      };
    }
  }

  private final class Rights implements Iterator<R> {
    private final RecordCursor records = Unchecked.call(sides.rights::cursor);
    private boolean found;
    private @Nullable R reuse;

    Rights() {
      // Walking what is held reads nothing from Hadoop, which would take the task for dead.
      progress.run();
    }

    @Override
    public boolean hasNext() {
      found = found || Unchecked.call(records::next);
      return found;
    }

    @Override
    public R next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      found = false;
      R value = Unchecked.call(() -> sides.rightValues.decode(records, reuse));
      reuse = value;
      return value;
    }
  }
}
