package org.shufflekit.shuffle.internal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.shufflekit.inputs.internal.ChunkContext;

/** The context that the user's mapper gets: it reads from the reader itself, and writes to us. */
abstract class UserMapContext<A, B, K, V> extends ChunkContext<A, B, K, V> {

  /** Hadoop's context has other output types, but nothing is written to it through this one. */
  @SuppressWarnings("unchecked")
  UserMapContext(MapContext<A, B, ?, ?> hadoop) {
    super(
        (MapContext<A, B, K, V>) hadoop,
        (RecordReader<A, B>) requireNonNull(((ShuffleSplit) hadoop.getInputSplit()).reader));
  }

  @Override
  public abstract void write(K key, V value) throws IOException, InterruptedException;

  @Override
  public InputSplit getInputSplit() {
    return ((ShuffleSplit) super.getInputSplit()).original();
  }
}
