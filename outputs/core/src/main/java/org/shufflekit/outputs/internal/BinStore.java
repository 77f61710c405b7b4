package org.shufflekit.outputs.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.Words;
import org.shufflekit.outputs.OutputException;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.runs.internal.ExternalSorter;
import org.shufflekit.runs.internal.RecordCursor;
import org.shufflekit.runs.internal.TaskResources;

/**
 * Gets each bin's records into one file, in order, with bounded memory and open files.
 *
 * <p>Records are encoded into a buffer per bin. The first few bins to fill theirs get an open file.
 * Other buffers go, whole, to an external sorter when they fill or memory runs short, and their
 * files are written one at a time on closing. Past the first few hundred bins, records go to the
 * sorter singly.
 */
public final class BinStore {
  private static final String OPEN_FILES = "shufflekit.bins.open-files";
  private static final String BUFFER_BYTES = "shufflekit.bins.buffer-bytes";
  // More buffers than this would not stay in the processor's caches.
  private static final int BINS_WITH_BUFFERS = 512;
  private static final int OPEN_FILES_PER_JVM = 32;
  private static final int BYTES_PER_COMPRESSOR = 10 << 20; // bzip2, the largest

  private final TaskInputOutputContext<?, ?, ?, ?> task;
  private final boolean discards;
  private final List<BinState> bins = new ArrayList<>();
  private final BinFiles files;
  private final ByteSink shared = new ByteSink();
  private final ByteSink sortKey = new ByteSink();
  // Null for other formats than ours, whose records are serialized only when they must wait.
  private final @Nullable RowEncoder encoder;
  private final WaitingRecords records;
  private final int budgetBytes;
  // When the output is only printed, all rows share this one file, each after its bin's name.
  private final @Nullable BinState printed;
  private int spareFiles;
  private long bufferedBytes;
  private @Nullable ExternalSorter sorter;
  private boolean started;
  private @Nullable Exception failure;
  private boolean closed;

  public BinStore(TaskInputOutputContext<?, ?, ?, ?> task) throws IOException {
    Configuration conf = task.getConfiguration();
    this.task = task;
    discards = conf.getBoolean("shufflekit.sampling", false);
    files = new BinFiles(task);
    encoder = files.format() == RowOutputFormat.class ? RowEncoder.of(task) : null;
    records = new WaitingRecords(conf, files.format());
    long heap = TaskResources.heapBytes(conf);
    budgetBytes = conf.getInt(BUFFER_BYTES, (int) Math.min(heap / 8, 64 << 20));
    long openFiles = OPEN_FILES_PER_JVM / tasksInJvm(task);
    if (FileOutputFormat.getCompressOutput(task)) {
      openFiles = Math.min(openFiles, heap / 4 / BYTES_PER_COMPRESSOR);
    }
    spareFiles = conf.getInt(OPEN_FILES, (int) Math.max(1, openFiles));
    boolean prints = encoder != null && conf.getBoolean(TextRowEncoder.PRINTING, false);
    printed = prints ? new BinState(0, new BinNames.Name("bins", "bins"), new ByteSink()) : null;
  }

  public BinState add(BinNames.Name name, Supplier<byte[]> printedName) {
    BinState bin =
        new BinState(bins.size(), name, bins.size() < BINS_WITH_BUFFERS ? new ByteSink() : shared);
    if (printed != null) {
      bin.prefix = printedName.get();
    }
    bins.add(bin);
    return bin;
  }

  public void write(BinState bin, @Nullable Object key, @Nullable Object value)
      throws IOException, InterruptedException {
    if (!accepts()) {
      return;
    }
    if (encoder != null) {
      encodeRow(encoder, bin, key, value);
    } else {
      BinFiles.File file = fileOf(bin);
      if (file != null) {
        file.write(key, value);
      } else {
        records.encode(key, value, bin.buffer);
      }
    }
    written(bin);
  }

  public void writeRaw(BinState bin, Text row) throws IOException, InterruptedException {
    if (encoder == null) {
      write(bin, NullWritable.get(), row);
    } else if (accepts()) {
      encoder.encodeRaw(row, startRow(bin));
      written(bin);
    }
  }

  /** Writes and closes every file. After a failed write it only lets go of what it holds. */
  public void close() throws IOException {
    if (closed) {
      return;
    }
    closed = true;
    if (!started) {
      return;
    }
    started = false;
    UnclosedBins.add(task.getConfiguration(), -1);
    try (ExternalSorter spilled = sorter) {
      if (failure != null) {
        // Hadoop reports what cleanup throws, in place of the failure that led there.
        throw new IOException(failure.getMessage(), failure);
      }
      finishFiles(spilled == null ? null : spilled.sorted());
      BinCounters.publish(task, bins);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new OutputException("Cannot close the bins: the task was interrupted", e);
    } finally {
      for (BinState bin : holders()) {
        bin.buffer = new ByteSink();
        if (bin.file != null) {
          bin.file.abandon();
        }
      }
    }
  }

  private List<BinState> holders() {
    return printed == null ? bins : List.of(printed);
  }

  private boolean accepts() {
    return started || start();
  }

  private boolean start() {
    if (closed) {
      throw new IllegalStateException("Cannot write to bins that are closed");
    }
    if (!discards) {
      UnclosedBins.add(task.getConfiguration(), 1);
      started = true;
    }
    return started;
  }

  private ByteSink startRow(BinState bin) {
    if (printed == null) {
      return bin.buffer;
    }
    printed.buffer.write(bin.prefix);
    return printed.buffer;
  }

  private void encodeRow(
      RowEncoder encoder, BinState bin, @Nullable Object key, @Nullable Object value)
      throws IOException {
    ByteSink out = startRow(bin);
    try {
      encoder.encode(key, value, out);
    } catch (IOException | RuntimeException e) {
      out.setLength(out.length() - bin.prefix.length);
      throw e;
    }
  }

  private void written(BinState bin) throws IOException, InterruptedException {
    bin.rows++;
    BinState holder = printed == null ? bin : printed;
    if (holder.buffer == shared
        || holder.buffer.length() >= RowBlock.FULL
        || holder.buffer.bytes().length != holder.countedBytes) {
      makeRoom(holder);
    }
  }

  private void makeRoom(BinState bin) throws IOException, InterruptedException {
    try {
      if (bin.buffer == shared) {
        empty(bin, bin.file);
        return;
      }
      bufferedBytes += bin.buffer.bytes().length - bin.countedBytes;
      bin.countedBytes = bin.buffer.bytes().length;
      if (bin.buffer.length() >= RowBlock.FULL) {
        empty(bin, fileOf(bin));
      }
      if (bufferedBytes > budgetBytes) {
        releaseBuffers();
      }
    } catch (IOException | RuntimeException e) {
      failure = e;
      throw e;
    }
  }

  private void releaseBuffers() throws IOException, InterruptedException {
    for (BinState bin : holders()) {
      if (bin.countedBytes > 0) {
        empty(bin, bin.file);
        bin.buffer = new ByteSink();
        bin.countedBytes = 0;
      }
    }
    bufferedBytes = 0;
  }

  /** The bin's open file, or null if it has none and may not have one. */
  private BinFiles.@Nullable File fileOf(BinState bin) throws IOException {
    if (bin.file == null && spareFiles > 0 && !bin.spilled) {
      bin.file = files.open(bin.name);
      spareFiles--;
    }
    return bin.file;
  }

  private void empty(BinState bin, BinFiles.@Nullable File file)
      throws IOException, InterruptedException {
    ByteSink buffer = bin.buffer;
    if (buffer.length() == 0) {
      return;
    }
    if (file != null) {
      drain(buffer, file);
    } else {
      if (sorter == null) {
        sorter =
            new ExternalSorter(
                budgetBytes, TaskResources.tempFolder(task.getConfiguration()), task::progress);
      }
      sortKey.clear();
      sortKey.writeInt(bin.id);
      sorter.add(sortKey.bytes(), 0, sortKey.length(), buffer.bytes(), 0, buffer.length());
      bin.spilled = true;
      buffer.clear();
    }
  }

  private void drain(ByteSink buffer, BinFiles.File file) throws IOException, InterruptedException {
    if (buffer.length() == 0) {
      return;
    }
    if (encoder != null) {
      file.write(RowBlock.of(buffer), NullWritable.get());
    } else {
      records.replay(buffer.bytes(), buffer.length(), file);
    }
    buffer.clear();
    task.progress();
  }

  private void finishFiles(@Nullable RecordCursor spilled)
      throws IOException, InterruptedException {
    boolean more = spilled != null && spilled.next();
    boolean first = true;
    for (BinState bin : holders()) {
      if (bin.file == null && !bin.spilled && bin.buffer.length() == 0) {
        continue;
      }
      BinFiles.File file = bin.file != null ? bin.file : files.open(bin.name);
      bin.file = file;
      while (spilled != null
          && more
          && Words.big(spilled.bytes(), spilled.keyOffset()) >>> Integer.SIZE == bin.id) {
        shared.write(spilled.bytes(), spilled.valueOffset(), spilled.valueLength());
        if (shared.length() >= RowBlock.FULL) {
          drain(shared, file);
        }
        more = spilled.next();
      }
      drain(shared, file);
      drain(bin.buffer, file);
      bin.file = null;
      file.close();
      if (first) {
        files.checkNamed(bin.name);
        first = false;
      }
      task.progress();
    }
  }

  /** The local runner's tasks share one process, and so its limit on open files. */
  private static int tasksInJvm(TaskAttemptContext task) {
    String phase = task.getTaskAttemptID().getTaskType() == TaskType.MAP ? "map" : "reduce";
    return Math.max(
        1, task.getConfiguration().getInt("mapreduce.local." + phase + ".tasks.maximum", 1));
  }
}
