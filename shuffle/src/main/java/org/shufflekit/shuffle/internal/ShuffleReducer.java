package org.shufflekit.shuffle.internal;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import org.shufflekit.keys.KeyCodec;
import org.shufflekit.outputs.internal.TaskOutput;
import org.shufflekit.outputs.internal.UnclosedBins;
import org.shufflekit.runs.internal.RecordCursor;
import org.shufflekit.shuffle.ShuffleCounter;

/** Makes records of what Hadoop delivers, and runs the user's reducer on them. */
final class ShuffleReducer<K, V, A, B> extends Reducer<WireBytes, WireBytes, A, B> {
  private static final int ENTRIES_PER_REPORT = 4096;

  @Override
  @SuppressWarnings("unchecked") // The public API checked the types.
  public void run(Context hadoop) throws IOException, InterruptedException {
    Configuration conf = hadoop.getConfiguration();
    Plan plan = Plan.load(conf);
    RecordCursor records = Arrivals.open(plan, hadoop);
    TaskOutput output = TaskOutput.open(hadoop);
    Groups<K> groups =
        new Groups<>(
            (KeyCodec<K>) decoder(plan, output),
            plan.groupFields(),
            plan.operation.hasSides() ? Sides.SUFFIX_BYTES : 0,
            plan.hasLimit() ? new Limited(plan, records) : records);
    try (Entries<K, V> entries = (Entries<K, V>) entries(plan, groups, hadoop)) {
      if (plan.reducer == null) {
        writeAll(entries, plan.dropKeys, output, hadoop);
      } else {
        Reducer<K, V, A, B> reducer = Classes.instantiate(plan.reducer, Reducer.class, conf);
        reducer.run(
            new UserReduceContext<K, V, A, B>(hadoop, entries) {
              @Override
              public void write(A key, B value) throws IOException, InterruptedException {
                output.write(key, value);
              }
            });
      }
    }
    // Only now: a reducer's cleanup may write, and runs after a failure too.
    output.flush();
    UnclosedBins.check(conf);
    hadoop.getCounter(ShuffleCounter.GROUPS).increment(groups.count());
    hadoop.getCounter(ShuffleCounter.LARGEST_GROUP).increment(groups.largestGroup());
  }

  /**
   * A record that only becomes cells need not be built again, since its bytes give the same ones. A
   * rollup's keys are new, and their constructor has yet to see them.
   */
  private static KeyCodec<?> decoder(Plan plan, TaskOutput output) {
    boolean onlyCells =
        plan.reducer == null && plan.levelField == Plan.UNSET && output.writesCells();
    return onlyCells && plan.codec.keyClass().isRecord()
        ? KeyCodec.of(plan.codec.schema())
        : plan.codec;
  }

  @SuppressWarnings("unchecked") // The codec is the plan's.
  private Entries<K, ?> entries(Plan plan, Groups<K> groups, Context hadoop) {
    Configuration conf = hadoop.getConfiguration();
    return switch (plan.operation) {
      case NONE -> new Entries.Plain<>(groups, ValueBytes.of(plan, plan.sources.get(0), conf));
      case AGGREGATE ->
          new Entries.Aggregated<>(groups, (KeyCodec<K>) plan.codec, plan.requireAggregation());
      case COUNT_DISTINCT -> new Entries.Distinct<>(groups, plan.groupFields(), plan.keyFields());
      case JOIN -> new JoinEntries<>(groups, new Sides<>(plan, groups, conf), plan.joinType);
      case CO_GROUP ->
          new CoGroupEntries<>(groups, new Sides<>(plan, groups, conf), hadoop::progress);
    };
  }

  private void writeAll(Entries<K, V> entries, boolean dropKeys, TaskOutput output, Context hadoop)
      throws IOException, InterruptedException {
    while (entries.hasMore()) {
      writeSome(entries, dropKeys, output);
      hadoop.progress();
    }
  }

  /** A loop that ends now and then picks up newly compiled code. */
  private void writeSome(Entries<K, V> entries, boolean dropKeys, TaskOutput output)
      throws IOException, InterruptedException {
    for (int left = ENTRIES_PER_REPORT; left > 0 && entries.hasMore(); left--) {
      V value = entries.next();
      output.write(dropKeys ? NullWritable.get() : entries.groups.key(), value);
    }
  }
}
