package org.shufflekit.shuffle.internal;

import java.io.IOException;
import org.shufflekit.combiners.internal.PartialMerger;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.runs.internal.RecordCursor;

/** Turns the partial results of each key, in sorted records, into one. */
final class MergedPartials extends RecordCursor {
  private final PartialMerger<?> merger;
  private final Bodies parts;
  private final ByteSink record = new ByteSink();
  private final Repeats source;

  MergedPartials(Plan plan, Repeats source) {
    this.source = source;
    merger = new PartialMerger<>(plan.requireAggregation());
    parts = new Bodies(plan.codec);
  }

  @Override
  public boolean next() throws IOException {
    if (!source.next()) {
      return false;
    }
    if (source.keyRepeats()) {
      mergeTies();
    } else {
      moveTo(source);
    }
    return true;
  }

  private void mergeTies() throws IOException {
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
