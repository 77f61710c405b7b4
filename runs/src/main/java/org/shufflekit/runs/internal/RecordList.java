package org.shufflekit.runs.internal;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Records in the order added, to be walked any number of times. Past a budget they go to disk. */
public final class RecordList implements Closeable {
  private final int budgetBytes;
  private final Path tempFolder;
  private final BlockWriter tail = new BlockWriter();
  private @Nullable SpillFile file;

  public RecordList(int budgetBytes, Path tempFolder) {
    this.budgetBytes = budgetBytes;
    this.tempFolder = tempFolder;
  }

  public void add(RecordCursor record) throws IOException {
    if (!tail.hasRoom(record.keyLength(), record.valueLength(), budgetBytes)) {
      if (file == null) {
        file = new SpillFile(tempFolder);
      }
      file.append(tail);
    }
    tail.add(record);
  }

  public boolean isEmpty() {
    return tail.length() == 0 && file == null;
  }

  /** A new walk, valid until the list changes. */
  public RecordCursor cursor() throws IOException {
    if (file == null) {
      BlockCursor cursor = new BlockCursor();
      cursor.wrap(tail.bytes(), tail.length());
      return cursor;
    }
    if (tail.length() > 0) {
      file.append(tail);
    }
    return file.read(0, file.size());
  }

  /** Empties the list, which can be filled again. */
  @Override
  public void close() throws IOException {
    tail.clear();
    if (file != null) {
      file.close();
      file = null;
    }
  }
}
