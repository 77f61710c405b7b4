package org.shufflekit.shuffle.internal;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MapContext;
import org.shufflekit.combiners.internal.Onward;
import org.shufflekit.keys.EncodedKey;
import org.shufflekit.keys.KeyCodec;
import org.shufflekit.runs.internal.TaskResources;

/** The first stage of a map task: it encodes what the mapper writes. */
abstract class Collector<K, V> {
  final KeyCodec<K> codec;
  final Partitioning partitioning;
  final Destination next;
  long records;

  @SuppressWarnings("unchecked") // The public API checked the mapper against the codec.
  Collector(Plan plan, Partitioning partitioning, Destination next) {
    this.codec = (KeyCodec<K>) plan.codec;
    this.partitioning = partitioning;
    this.next = next;
  }

  static <K, V> Collector<K, V> open(
      Plan plan, ShuffleSplit split, MapContext<?, ?, WireBytes, WireBytes> hadoop)
      throws IOException {
    Configuration conf = hadoop.getConfiguration();
    Transport transport = Transport.load(conf);
    long heap = TaskResources.heapBytes(conf);
    WireOutput wire = WireOutput.open(plan, transport, split, hadoop);
    boolean sorts = transport.blocks() || plan.combiner != null || plan.hasLimit();
    Destination next =
        sorts
            ? new SortedRuns(
                plan, RunSizing.of(plan, transport, Transport.runBytes(conf, heap)), wire, hadoop)
            : wire;
    Partitioning partitioning = Partitioning.open(plan, split.ordinal, conf);
    Onward onward = transport.blocks() ? Onward.BLOCKS : Onward.STOCK_SHUFFLE;
    return plan.operation.aggregates()
        ? new AggregatingCollector<>(
            plan, partitioning, next, Transport.tableBytes(conf, heap), onward)
        : new RecordCollector<>(plan, partitioning, next, split.source, conf);
  }

  final EncodedKey encode(K key) throws IOException {
    if (!codec.keyClass().isInstance(key)) {
      String found = key == null ? "null" : "a " + key.getClass().getName();
      throw new IOException("Cannot write " + found + " as a key of " + codec.keyClass().getName());
    }
    records++;
    return codec.encode(key);
  }

  abstract void collect(K key, V value) throws IOException, InterruptedException;

  void finish() throws IOException, InterruptedException {
    next.finish();
  }
}
