package org.shufflekit.combiners.internal;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.mapreduce.ReduceContext;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.reduce.WrappedReducer;
import org.shufflekit.combiners.Aggregation;

/**
 * Merges the partials of each key, and runs the user's reducer with the result as the only value.
 */
public final class AggregatingReducer extends Reducer<Object, Object, Object, Object> {
  @Override
  public void run(Context context) throws IOException, InterruptedException {
    PartialMerger<?> merger = new PartialMerger<>(Aggregation.load(context.getConfiguration()));
    AggregatingWiring.newReducer(context.getConfiguration())
        .run(new Contexts().resultsOf(merger, context));
  }

  private static final class Contexts extends WrappedReducer<Object, Object, Object, Object> {
    Context resultsOf(
        PartialMerger<?> merger, ReduceContext<Object, Object, Object, Object> hadoop) {
      return new Context(hadoop) {
        private List<Object> result = List.of();

        @Override
        @SuppressWarnings("unchecked") // The wiring makes Partial the map output value class.
        public boolean nextKey() throws IOException, InterruptedException {
          if (!hadoop.nextKey()) {
            return false;
          }
          Partial.mergeAll((Iterable<Partial>) (Iterable<?>) hadoop.getValues(), merger);
          result = List.of(merger.result());
          return true;
        }

        @Override
        public boolean nextKeyValue() throws IOException, InterruptedException {
          return nextKey();
        }

        @Override
        public Object getCurrentValue() {
          return result.get(0);
        }

        @Override
        public Iterable<Object> getValues() {
          return result;
        }
      };
    }
  }
}
