package org.shufflekit.shuffle.internal;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.shufflekit.combiners.internal.AggregationTable;
import org.shufflekit.combiners.internal.Onward;
import org.shufflekit.combiners.internal.PartialSink;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.EncodedKey;
import org.shufflekit.keys.KeyField;
import org.shufflekit.keys.KeySchema;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.KeyBytes;
import org.shufflekit.keys.internal.KeySplice;

/**
 * Adds each partial result to the subtotals above it. Those are keys like any other, so they spread
 * over the reducers, and a map task sends each about once.
 */
final class Rollup implements PartialSink {
  private final int levelField;
  private final PartialSink details;
  private final AggregationTable<?> subtotals;
  private final KeySplice splice = new KeySplice();

  /** For each level, what follows the fields in use: nulls, then the level. */
  private final byte[][] endings;

  Rollup(Plan plan, long budgetBytes, Onward onward, PartialSink next) {
    levelField = plan.levelField;
    details = next;
    subtotals = new AggregationTable<>(plan.requireAggregation(), budgetBytes, onward, next);
    List<KeyField> fields = plan.codec.schema().fields();
    CompositeKey levelAlone =
        new CompositeKey(KeySchema.builder().field(fields.get(levelField)).build());
    endings = new byte[levelField + 1][];
    for (int level = 0; level <= levelField; level++) {
      ByteSink ending = new ByteSink();
      fields.subList(level, levelField).forEach(field -> KeyBytes.writeNull(field, ending));
      EncodedKey encoded = levelAlone.clear().add((long) level).encoded();
      ending.write(encoded.bytes(), 0, encoded.orderedLength());
      endings[level] = Arrays.copyOf(ending.bytes(), ending.length());
    }
  }

  @Override
  public void accept(
      byte[] key,
      int keyOffset,
      int keyLength,
      byte[] payload,
      int payloadOffset,
      int payloadLength,
      byte[] partial,
      int partialOffset,
      int partialLength)
      throws IOException, InterruptedException {
    splice.wrap(key, keyOffset, keyLength, payload, payloadOffset, payloadLength);
    for (int level = 0; level <= levelField; level++) {
      splice.replace(level, levelField + 1, endings[level]);
      ByteSink rolled = splice.key();
      ByteSink notes = splice.payload();
      PartialSink target = level == levelField ? details : subtotals::addPartial;
      target.accept(
          rolled.bytes(),
          0,
          rolled.length(),
          notes.bytes(),
          0,
          notes.length(),
          partial,
          partialOffset,
          partialLength);
    }
  }

  void flush() throws IOException, InterruptedException {
    subtotals.flush();
  }
}
