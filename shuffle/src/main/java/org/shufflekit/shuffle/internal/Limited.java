package org.shufflekit.shuffle.internal;

import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.KeyBytes;
import org.shufflekit.runs.internal.RecordCursor;

/** The first records of each group, in sorted records. Partial results of one key count as one. */
final class Limited extends RecordCursor {
  private final RecordCursor source;
  private final long limit;
  private final int fields;
  private final boolean countsKeys;
  private final boolean overall;

  /** The latest key that was counted, which starts with its group. */
  private final ByteSink counted = new ByteSink();

  private int groupLength = -1;
  private long count;

  Limited(Plan plan, RecordCursor source) {
    this.source = source;
    limit = plan.limit;
    fields = plan.limitFields();
    countsKeys = plan.operation.aggregates();
    overall = plan.hasOverallLimit();
  }

  @Override
  public boolean next() throws IOException {
    while (!(overall && count > limit) && source.next()) {
      if (groupLength < 0 || !source.keyStartsWith(counted.bytes(), 0, groupLength)) {
        groupLength =
            KeyBytes.prefixLength(source.bytes(), source.keyOffset(), source.keyLength(), fields);
        count = 1;
        remember();
      } else if (count <= limit
          && !(countsKeys && source.keyStartsWith(counted.bytes(), 0, counted.length()))
          && ++count <= limit) {
        remember();
      }
      if (count <= limit) {
        moveTo(source);
        return true;
      }
    }
    return false;
  }

  private void remember() {
    counted.clear();
    counted.write(source.bytes(), source.keyOffset(), source.keyLength());
  }

  /** After the walk: the last key passed on, if the last group reached the limit. */
  byte @Nullable [] lastAllowedKey() {
    return count > 0 && count >= limit ? Arrays.copyOf(counted.bytes(), counted.length()) : null;
  }
}
