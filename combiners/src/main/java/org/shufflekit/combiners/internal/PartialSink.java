package org.shufflekit.combiners.internal;

import java.io.IOException;

/** Receives partials: the serialized state of one key. The arrays are valid during the call. */
@FunctionalInterface
public interface PartialSink {
  void accept(
      byte[] key,
      int keyOffset,
      int keyLength,
      byte[] payload,
      int payloadOffset,
      int payloadLength,
      byte[] partial,
      int partialOffset,
      int partialLength)
      throws IOException, InterruptedException;
}
