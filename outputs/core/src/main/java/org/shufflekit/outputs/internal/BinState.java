package org.shufflekit.outputs.internal;

import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;

/** What a task holds of one bin. */
public final class BinState {
  private static final byte[] NO_PREFIX = {};

  final int id;
  final BinNames.Name name;

  /** Encoded records that follow all those in the file or the sorter. */
  ByteSink buffer;

  /** The size of the buffer's array when memory was last counted. */
  int countedBytes;

  /** The bin's file, while it is open. */
  BinFiles.@Nullable File file;

  /** Whether earlier records wait in the sorter, so that later ones must too. */
  boolean spilled;

  long rows;

  /** When the output is printed, what comes before each row: the bin's name and a tab. */
  byte[] prefix = NO_PREFIX;

  BinState(int id, BinNames.Name name, ByteSink buffer) {
    this.buffer = buffer;
    this.id = id;
    this.name = name;
  }
}
