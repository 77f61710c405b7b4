package org.shufflekit.inputs.internal;

import java.io.IOException;
import org.apache.hadoop.mapreduce.RecordReader;

/** Passes each call on to another reader. A subclass says how that one is initialized. */
public abstract class ForwardingReader<K, V> extends RecordReader<K, V> {
  protected final RecordReader<K, V> reader;

  protected ForwardingReader(RecordReader<K, V> reader) {
    this.reader = reader;
  }

  @Override
  public boolean nextKeyValue() throws IOException, InterruptedException {
    return reader.nextKeyValue();
  }

  @Override
  public K getCurrentKey() throws IOException, InterruptedException {
    return reader.getCurrentKey();
  }

  @Override
  public V getCurrentValue() throws IOException, InterruptedException {
    return reader.getCurrentValue();
  }

  @Override
  public float getProgress() throws IOException, InterruptedException {
    return reader.getProgress();
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
