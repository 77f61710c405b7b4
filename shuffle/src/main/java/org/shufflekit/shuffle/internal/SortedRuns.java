package org.shufflekit.shuffle.internal;

import java.io.IOException;
import org.apache.hadoop.mapreduce.MapContext;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.KeyBytes;
import org.shufflekit.runs.internal.RecordBuffer;
import org.shufflekit.runs.internal.RecordCursor;

/** Buffers records, and passes each full buffer on as a sorted run, combined and limited. */
final class SortedRuns implements Destination {
  private final Plan plan;
  private final int partitions;
  private final RunSizing sizing;
  private final RecordBuffer buffer;
  private final WireOutput wire;
  private final MapContext<?, ?, ?, ?> hadoop;
  private final @Nullable Combining<?, ?> combining;
  private final @Nullable MergedPartials merged;

  /** Under an overall limit, the last key that an earlier run kept. Greater keys cannot make it. */
  private byte @Nullable [] cutoff;

  SortedRuns(Plan plan, RunSizing sizing, WireOutput wire, MapContext<?, ?, ?, ?> hadoop) {
    this.plan = plan;
    this.sizing = sizing;
    this.wire = wire;
    this.hadoop = hadoop;
    partitions = hadoop.getNumReduceTasks();
    buffer = new RecordBuffer(sizing.bytes(), partitions, this::sendFullRun);
    combining = plan.combiner == null ? null : new Combining<>(plan, plan.combiner, wire, hadoop);
    merged = plan.operation.aggregates() ? new MergedPartials(plan) : null;
  }

  @Override
  public void add(
      int partition,
      byte[] key,
      int keyOffset,
      int keyLength,
      byte[] body,
      int bodyOffset,
      int bodyLength)
      throws IOException, InterruptedException {
    if (cutoff != null
        && KeyBytes.compare(key, keyOffset, keyLength, cutoff, 0, cutoff.length) > 0) {
      return;
    }
    buffer.add(partition, key, keyOffset, keyLength, body, bodyOffset, bodyLength);
  }

  @Override
  public void finish() throws IOException, InterruptedException {
    if (!buffer.isEmpty()) {
      sendRun(/* last= */ true);
    }
    wire.finish();
  }

  private void sendFullRun() throws IOException {
    try {
      sendRun(/* last= */ false);
    } catch (InterruptedException e) {
      throw Unchecked.interrupted(e);
    }
    sizing.countFullRun();
    buffer.setBudget(sizing.bytes());
  }

  private void sendRun(boolean last) throws IOException, InterruptedException {
    hadoop.progress();
    buffer.sort();
    wire.startRun(last);
    for (int partition = 0; partition < partitions; partition++) {
      RecordCursor records = buffer.sorted(partition);
      if (merged != null) {
        records = merged.over(new Repeats(records));
      }
      if (combining != null) {
        combining.run(partition, new Repeats(records));
      } else if (plan.hasLimit()) {
        Limited limited = new Limited(plan, records);
        wire.addAll(partition, limited);
        if (plan.hasOverallLimit() && limited.lastAllowedKey() != null) {
          cutoff = limited.lastAllowedKey();
        }
      } else {
        wire.addAll(partition, records);
      }
    }
  }
}
