package org.shufflekit.shuffle.internal;

import java.io.IOException;

/** A stage of a map task that takes encoded records. */
interface Destination {
  void add(
      int partition,
      byte[] key,
      int keyOffset,
      int keyLength,
      byte[] body,
      int bodyOffset,
      int bodyLength)
      throws IOException, InterruptedException;

  /** Passes on all that it still holds. */
  void finish() throws IOException, InterruptedException;
}
