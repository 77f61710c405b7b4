package org.shufflekit.runs.internal;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sorts any number of records, stably, within a memory budget and with two open files at most. */
public final class ExternalSorter implements Closeable {
  private static final int MIN_MERGE_WIDTH = 8;

  private final int budgetBytes;
  private final Path tempFolder;
  private final Runnable progress;
  private final RecordBuffer buffer;
  private final List<Long> runEnds = new ArrayList<>();
  private @Nullable SpillFile file;

  /** What a merge of the runs so far would hold: the largest block of each. */
  private long mergeBytes;

  /** Calls {@code progress} now and then while it spills or merges. */
  public ExternalSorter(int budgetBytes, Path tempFolder, Runnable progress) {
    this.budgetBytes = budgetBytes;
    this.tempFolder = tempFolder;
    this.progress = progress;
    this.buffer = new RecordBuffer(budgetBytes, 1, this::spill);
  }

  public void add(
      byte[] key, int keyOffset, int keyLength, byte[] value, int valueOffset, int valueLength)
      throws IOException {
    buffer.add(0, key, keyOffset, keyLength, value, valueOffset, valueLength);
  }

  /** All the records in order. Add none after this. */
  public RecordCursor sorted() throws IOException {
    buffer.sort();
    return file == null ? buffer.sorted(0) : merge(file, buffer.sorted(0));
  }

  private void spill() throws IOException {
    buffer.sort();
    if (file == null) {
      file = new SpillFile(tempFolder);
    }
    if (runEnds.size() < MIN_MERGE_WIDTH || mergeBytes < budgetBytes / 2) {
      writeRun(buffer.sorted(0), file);
    } else {
      try (SpillFile old = file) {
        RecordCursor all = merge(old, buffer.sorted(0));
        runEnds.clear();
        mergeBytes = 0;
        file = new SpillFile(tempFolder);
        writeRun(all, file);
      }
    }
  }

  private void writeRun(RecordCursor records, SpillFile target) throws IOException {
    BlockWriter block = new BlockWriter();
    int largest = 0;
    while (records.next()) {
      if (!block.hasRoom(records.keyLength(), records.valueLength(), SpillFile.BLOCK_BYTES)) {
        target.append(block);
        progress.run();
      }
      block.add(records);
      largest = Math.max(largest, block.length());
    }
    target.append(block);
    runEnds.add(target.size());
    mergeBytes += largest;
  }

  private RecordCursor merge(SpillFile source, RecordCursor latest) throws IOException {
    Tournament<RecordCursor> runs = new Tournament<>();
    long start = 0;
    for (long end : runEnds) {
      RecordCursor run = source.read(start, end);
      if (run.next()) {
        runs.add(run, start);
      }
      start = end;
    }
    if (latest.next()) {
      runs.add(latest, start);
    }
    return new RecordCursor() {
      private @Nullable RecordCursor current;

      @Override
      public boolean next() throws IOException {
        if (current != null) {
          runs.advance(current);
        }
        current = runs.winner();
        if (current == null) {
          return false;
        }
        moveTo(current);
        return true;
      }
    };
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
  }
}
