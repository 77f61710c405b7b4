package org.shufflekit.shuffle.internal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.shufflekit.runs.internal.RecordCursor;
import org.shufflekit.shuffle.JoinType;
import org.shufflekit.shuffle.Joined;

/** The pairs of a join. The key of each is its left record's, if it has one. */
final class JoinEntries<K, L, R> extends Entries<K, Joined<L, R>> {
  private final Sides<K, L, R> sides;
  private final boolean keepsLeft;
  private final boolean keepsRight;

  /** Whether this key has values on both sides, and may match. */
  private boolean matches;

  /** The walk of the right side: for the current left value, or alone if nothing matches. */
  private @Nullable RecordCursor rights;

  private boolean onRight;

  /** Whether the search for an entry has entered a group of which none was passed on yet. */
  private boolean groupIsAhead;

  private @Nullable L left;
  private @Nullable R right;

  JoinEntries(Groups<K> groups, Sides<K, L, R> sides, JoinType type) {
    super(groups);
    this.sides = sides;
    keepsLeft = Sides.keepsUnmatched(type, Sides.LEFT);
    keepsRight = Sides.keepsUnmatched(type, Sides.RIGHT);
  }

  @Override
  boolean hasMore() throws IOException {
    while (!groupHasEntry()) {
      groups.skipGroup();
      if (!groups.hasMore()) {
        return false;
      }
      sides.enterGroup();
      matches = !sides.rights.isEmpty() && groups.hasMoreInGroup() && !groups.keyHasNull();
      rights = !matches && keepsRight ? sides.rights.cursor() : null;
      groupIsAhead = true;
    }
    return true;
  }

  @Override
  boolean hasMoreInGroup() throws IOException {
    return !groupIsAhead && groupHasEntry();
  }

  private boolean groupHasEntry() throws IOException {
    onRight = onRight || (rights != null && rights.next());
    return onRight || ((matches || keepsLeft) && groups.hasMoreInGroup());
  }

  @Override
  Joined<L, R> next() throws IOException {
    groupIsAhead = false;
    if (!onRight) {
      left = sides.leftValues.decode(groups.take(), left);
      if (!matches) {
        return new Joined<>(left, null);
      }
      rights = sides.rights.cursor();
      rights.next();
    }
    onRight = false;
    RecordCursor record = requireNonNull(rights);
    right = sides.rightValues.decode(record, right);
    if (!matches) {
      groups.adoptKey(record);
    }
    return new Joined<>(matches ? left : null, right);
  }

  @Override
  void skipGroup() throws IOException {
    rights = null;
    onRight = false;
    groups.skipGroup();
  }

  @Override
  public void close() throws IOException {
    sides.close();
  }
}
