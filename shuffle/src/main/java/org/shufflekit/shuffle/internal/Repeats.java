package org.shufflekit.shuffle.internal;

import java.io.IOException;
import org.shufflekit.runs.internal.RecordCursor;

/** Walks a sorted buffer, and knows at each record whether the next has the same key. */
final class Repeats extends RecordCursor {
  private final RecordCursor ahead;
  private boolean hasNext;
  private boolean keyRepeats;

  /** The cursor must leave its earlier records where they are, as a buffer's does. */
  Repeats(RecordCursor sorted) throws IOException {
    ahead = sorted;
    hasNext = sorted.next();
  }

  @Override
  public boolean next() throws IOException {
    if (!hasNext) {
      return false;
    }
    moveTo(ahead);
    hasNext = ahead.next();
    keyRepeats = hasNext && ahead.keyStartsWith(bytes(), keyOffset(), keyLength());
    return true;
  }

  boolean keyRepeats() {
    return keyRepeats;
  }
}
