package org.shufflekit.inputs.internal;

import java.io.IOException;

/**
 * Moves through the records that are already in memory, so that Hadoop's tracking of each record is
 * paid once a chunk. Our record readers implement it, and so do their rows.
 */
public interface Batched {
  /**
   * Moves the current key and value, in place, to the next record of the loaded chunk. After false,
   * the caller goes on with Hadoop's {@code nextKeyValue()}.
   */
  boolean advance() throws IOException, InterruptedException;
}
