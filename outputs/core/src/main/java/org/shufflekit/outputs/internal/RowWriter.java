package org.shufflekit.outputs.internal;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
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
    if (rows > 0) {
      Counter written = context.getCounter(OutputCounter.ROWS_WRITTEN);
      // A context made by hand may have no reporter.
      if (written != null) {
        written.increment(rows);
      }
      rows = 0;
    }
    files.checkAfterClosing();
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
    return encoder.open(files.create(name));
  }
}
