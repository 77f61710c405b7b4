package org.shufflekit.outputs.internal;

import org.shufflekit.keys.internal.ByteSink;

/** Whole encoded rows, which travel through Hadoop as the key of one record. */
@SuppressWarnings("ArrayRecordComponent") // A view of a buffer, never compared.
record RowBlock(byte[] bytes, int length) {
  /** The size at which a buffer of rows is passed on: few system calls, yet within the L2 cache. */
  static final int FULL = 128 << 10;

  static RowBlock of(ByteSink rows) {
    return new RowBlock(rows.bytes(), rows.length());
  }
}
