package org.shufflekit.shuffle.internal;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Mapper;
import org.shufflekit.outputs.internal.UnclosedBins;
import org.shufflekit.shuffle.ShuffleCounter;

/** Runs the user's mapper, and hands Hadoop what has become of its records. */
final class ShuffleMapper<A, B, K, V> extends Mapper<A, B, WireBytes, WireBytes> {
  @Override
  public void run(Context hadoop) throws IOException, InterruptedException {
    Configuration conf = hadoop.getConfiguration();
    Wiring.checkIntact(conf);
    ShuffleSplit split = (ShuffleSplit) hadoop.getInputSplit();
    Plan plan = Plan.load(conf);
    Collector<K, V> collector = Collector.open(plan, split, hadoop);
    plan.sources
        .get(split.source)
        .<A, B, K, V>newMapper(conf)
        .run(
            new UserMapContext<A, B, K, V>(hadoop) {
              @Override
              public void write(K key, V value) throws IOException, InterruptedException {
                collector.collect(key, value);
              }
            });
    // Only now: a mapper's cleanup may write, and runs after a failure too.
    collector.finish();
    UnclosedBins.check(conf);
    hadoop.getCounter(ShuffleCounter.MAPPED_RECORDS).increment(collector.records);
  }
}
