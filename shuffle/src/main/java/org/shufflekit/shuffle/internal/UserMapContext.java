package org.shufflekit.shuffle.internal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.lib.map.WrappedMapper;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.internal.Batched;

/** The context that the user's mapper gets: it reads from the reader itself, and writes to us. */
abstract class UserMapContext<A, B, K, V> extends WrappedMapper<A, B, K, V>.Context {
  private static final int ROWS_PER_REPORT = 64;

  private final ShuffleSplit split;
  private final RecordReader<A, B> reader;
  private final @Nullable Batched batch;
  private int rows;

  /** Hadoop's context has other output types, but nothing is written to it through this one. */
  @SuppressWarnings("unchecked")
  UserMapContext(MapContext<A, B, ?, ?> hadoop) {
    new WrappedMapper<A, B, K, V>().super((MapContext<A, B, K, V>) hadoop);
    split = (ShuffleSplit) hadoop.getInputSplit();
    reader = (RecordReader<A, B>) requireNonNull(split.reader);
    batch = reader instanceof Batched batched ? batched : null;
  }

  @Override
  public abstract void write(K key, V value) throws IOException, InterruptedException;

  @Override
  public boolean nextKeyValue() throws IOException, InterruptedException {
    if (batch != null && batch.advance()) {
      // A slow mapper must not look dead for a whole chunk.
      if (++rows % ROWS_PER_REPORT == 0) {
        progress();
      }
      return true;
    }
    return super.nextKeyValue();
  }

  @Override
  public A getCurrentKey() throws IOException, InterruptedException {
    return reader.getCurrentKey();
  }

  @Override
  public B getCurrentValue() throws IOException, InterruptedException {
    return reader.getCurrentValue();
  }

  @Override
  public InputSplit getInputSplit() {
    return split.original();
  }
}
