package org.shufflekit.inputs.internal;

import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.internal.files.FileSlice;

/** Hadoop's record reader: takes a {@link SliceReader} through the slices of a split. */
public final class SplitReader<K, V> extends RecordReader<K, V> implements Batched {
  /** Makes the reader of a task. */
  public interface Factory<K, V> {
    SliceReader<K, V> create(TaskAttemptContext context) throws IOException;
  }

  private final Factory<K, V> factory;
  private @Nullable SliceReader<K, V> reader;
  private Iterator<FileSlice> slices = Collections.emptyIterator();
  private @Nullable FileSlice slice;
  private long totalBytes;
  private long finishedBytes;

  public SplitReader(Factory<K, V> factory) {
    this.factory = factory;
  }

  @Override
  public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
    List<FileSlice> all = FileSlice.of(split);
    totalBytes = all.stream().mapToLong(FileSlice::length).sum();
    slices = all.iterator();
    reader = factory.create(context);
  }

  @Override
  public boolean advance() throws IOException, InterruptedException {
    return slice != null && reader().advance();
  }

  @Override
  public boolean nextKeyValue() throws IOException, InterruptedException {
    while (!advance()) {
      if (slice != null && reader().loadChunk()) {
        continue;
      }
      finishSlice();
      if (!slices.hasNext()) {
        return false;
      }
      FileSlice next = slices.next();
      if (next.start() == 0) {
        reader().ledger().countFile();
      }
      if (next.length() > 0) {
        slice = next;
        reader().open(next);
      }
    }
    return true;
  }

  @Override
  public K getCurrentKey() {
    return reader().key();
  }

  @Override
  public V getCurrentValue() {
    return reader().value();
  }

  @Override
  public float getProgress() throws IOException {
    long current = slice == null ? 0 : reader().filePosition() - slice.start();
    long done =
        finishedBytes + (slice == null ? 0 : Math.max(0, Math.min(current, slice.length())));
    return totalBytes == 0 ? 1 : (float) done / totalBytes;
  }

  @Override
  public void close() throws IOException {
    if (reader != null) {
      try {
        finishSlice();
      } finally {
        reader().ledger().close();
      }
    }
  }

  private void finishSlice() throws IOException {
    if (slice != null) {
      finishedBytes += slice.length();
      slice = null;
      reader().closeSlice();
    }
  }

  private SliceReader<K, V> reader() {
    return Objects.requireNonNull(reader, "Cannot read before initialize()");
  }
}
