package org.shufflekit.inputs.internal;

import java.io.IOException;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.lib.map.WrappedMapper;
import org.jspecify.annotations.Nullable;

/**
 * A mapper's context that takes records from the task's reader itself. If that is {@link Batched},
 * Hadoop is asked only for the first record of each chunk.
 */
public class ChunkContext<A, B, K, V> extends WrappedMapper<A, B, K, V>.Context {
  private static final int RECORDS_PER_REPORT = 64;

  private final RecordReader<A, B> reader;
  private final @Nullable Batched batch;
  private int records;

  public ChunkContext(MapContext<A, B, K, V> hadoop, RecordReader<A, B> reader) {
    new WrappedMapper<A, B, K, V>().super(hadoop);
    this.reader = reader;
    batch = reader instanceof Batched batched ? batched : null;
  }

  @Override
  public boolean nextKeyValue() throws IOException, InterruptedException {
    if (batch != null && batch.advance()) {
      onUnseenRecord();
      // A slow mapper must not look dead for a whole chunk.
      if (++records % RECORDS_PER_REPORT == 0) {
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

  /** Called for each record that the mapper gets without Hadoop's knowing. */
  void onUnseenRecord() {}
}
