package org.shufflekit.shuffle.internal;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.shufflekit.combiners.internal.PartialMerger;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.runs.internal.RecordCursor;

/** Turns the partial results of each key, in sorted records, into one. */
final class MergedPartials extends RecordCursor {
  private final PartialMerger<?> merger;
  private final Bodies parts;
  private final ByteSink record = new ByteSink();
  private @Nullable RecordCursor source;
  private boolean sourceHasRecord;

  MergedPartials(Plan plan) {
    merger = new PartialMerger<>(plan.requireAggregation());
    parts = new Bodies(plan.codec);
  }

  RecordCursor over(RecordCursor sorted) throws IOException {
    source = sorted;
    sourceHasRecord = sorted.next();
    return this;
  }

  /** Relies on the source being a buffer, whose earlier records stay where they are. */
  @Override
  public boolean next() throws IOException {
    RecordCursor source = this.source;
    if (source == null || !sourceHasRecord) {
      return false;
    }
    moveTo(source);
    sourceHasRecord = source.next();
    if (continues(source)) {
      mergeTies(source);
    }
    return true;
  }

  private boolean continues(RecordCursor source) {
    return sourceHasRecord && source.keyStartsWith(bytes(), keyOffset(), keyLength());
  }

  private void mergeTies(RecordCursor source) throws IOException {
    parts.split(this);
    record.clear();
    record.write(bytes(), keyOffset(), parts.valueOffset - keyOffset());
    merger.reset();
    merger.merge(bytes(), parts.valueOffset, parts.valueLength);
    do {
      parts.split(source);
      merger.merge(source.bytes(), parts.valueOffset, parts.valueLength);
      sourceHasRecord = source.next();
    } while (continues(source));
    merger.writePartial(record);
    moveTo(record.bytes(), 0, keyLength(), record.length() - keyLength());
  }
}
