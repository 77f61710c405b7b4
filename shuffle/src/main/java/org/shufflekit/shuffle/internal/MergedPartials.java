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
  private @Nullable Repeats sorted;

  MergedPartials(Plan plan) {
    merger = new PartialMerger<>(plan.requireAggregation());
    parts = new Bodies(plan.codec);
  }

  /** Starts on other records. */
  MergedPartials over(Repeats sorted) {
    this.sorted = sorted;
    return this;
  }

  @Override
  public boolean next() throws IOException {
    Repeats source = sorted;
    if (source == null || !source.next()) {
      return false;
    }
    if (source.keyRepeats()) {
      mergeTies(source);
    } else {
      moveTo(source);
    }
    return true;
  }

  private void mergeTies(Repeats source) throws IOException {
    record.clear();
    record.write(
        source.bytes(), source.keyOffset(), parts.split(source).valueOffset - source.keyOffset());
    merger.reset();
    do {
      parts.split(source);
      merger.merge(source.bytes(), parts.valueOffset, parts.valueLength);
    } while (source.keyRepeats() && source.next());
    merger.writePartial(record);
    moveTo(record.bytes(), 0, source.keyLength(), record.length() - source.keyLength());
  }
}
