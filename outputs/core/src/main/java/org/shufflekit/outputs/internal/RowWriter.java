package org.shufflekit.outputs.internal;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormatCounter;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.outputs.OutputCounter;

/**
 * Writes one file of rows. It takes single rows, which it buffers and counts, and blocks of rows
 * that {@link TaskOutput} or a bin has already encoded and counted.
 */
public final class RowWriter<K, V> extends RecordWriter<K, V> {
  /** The setting that keeps a file from being created until it has a row. */
  public static final String LAZY = "shufflekit.output.lazy";

  private final RowEncoder encoder;
  private final RowFiles files;
  private final String name;

  private final ByteSink buffer = new ByteSink();
  private @Nullable OutputStream file;

  /** What lies under {@link #file} and any compression. */
  private @Nullable FSDataOutputStream stored;

  private long rows;

  RowWriter(RowFiles files, String name) throws IOException {
    this.encoder = files.encoder;
    this.files = files;
    this.name = name;

    if (!files.lazy) {
      file = open();
    }
  }

  // Synchronized, as TextOutputFormat's writer is, for MultithreadedMapper.
  @Override
  public synchronized void write(K key, V value) throws IOException {
    if (key instanceof RowBlock block) {
      flushBuffer();
      append(block);
      return;
    }
    encoder.encode(key, value, buffer);
    rows++;
    if (buffer.length() >= RowBlock.FULL) {
      flushBuffer();
    }
  }

  @Override
  public synchronized void close(TaskAttemptContext context) throws IOException {
    try {
      flushBuffer();
    } finally {
      OutputStream last = file;
      file = null;
      if (last != null) {
        last.close();
      }
    }
    count(context, OutputCounter.ROWS_WRITTEN, rows);
    count(context, FileOutputFormatCounter.BYTES_WRITTEN, stored == null ? 0 : stored.getPos());
    rows = 0;
    stored = null;
    files.checkAfterClosing();
  }

  private static void count(TaskAttemptContext context, Enum<?> name, long amount) {
    // A context made by hand may have no reporter.
    Counter counter = amount > 0 ? context.getCounter(name) : null;
    if (counter != null) {
      counter.increment(amount);
    }
  }

  private void flushBuffer() throws IOException {
    if (buffer.length() > 0) {
      RowBlock block = RowBlock.of(buffer);
      buffer.clear();
      append(block);
    }
  }

  private void append(RowBlock block) throws IOException {
    if (file == null) {
      file = open();
    }
    file.write(block.bytes(), 0, block.length());
  }

  private OutputStream open() throws IOException {
    stored = files.create(name);
    return encoder.open(stored);
  }
}
