package org.shufflekit.inputs.internal;

import java.io.IOException;
import org.shufflekit.inputs.internal.files.FileSlice;
import org.shufflekit.inputs.internal.rows.RowLedger;

/** Reads the slices of a task's files, one after another. */
public interface SliceReader<K, V> extends Batched {
  /** Starts on a slice that is not empty. */
  void open(FileSlice slice) throws IOException;

  /** Brings more records into reach of {@link #advance}, or returns false at the slice's end. */
  boolean loadChunk() throws IOException;

  /** Releases the slice's file, even if {@link #open} failed. */
  void closeSlice() throws IOException;

  /** How far the file has been read, for progress. */
  long filePosition() throws IOException;

  K key();

  V value();

  RowLedger ledger();
}
