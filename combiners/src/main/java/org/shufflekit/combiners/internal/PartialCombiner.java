package org.shufflekit.combiners.internal;

import java.io.IOException;
import org.apache.hadoop.mapreduce.Reducer;
import org.shufflekit.combiners.Aggregation;

/** Merges the partials of each key into one. */
public final class PartialCombiner<K> extends Reducer<K, Partial, K, Partial> {
  @Override
  public void run(Context context) throws IOException, InterruptedException {
    PartialMerger<?> merger = new PartialMerger<>(Aggregation.load(context.getConfiguration()));
    Partial merged = new Partial();
    while (context.nextKey()) {
      Partial.mergeAll(context.getValues(), merger);
      merged.set(merger);
      context.write(context.getCurrentKey(), merged);
    }
  }
}
