package org.shufflekit.shuffle.internal;

import org.shufflekit.keys.KeyCodec;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.ByteSource;
import org.shufflekit.runs.internal.RecordCursor;

/**
 * What follows a key's ordered part in a shuffled record: the value, and before it the key's
 * payload with its length, if keys of this codec can have one.
 */
final class Bodies {
  private final boolean hasPayload;
  private final ByteSource header = new ByteSource();

  int payloadOffset;
  int payloadLength;
  int valueOffset;
  int valueLength;

  Bodies(KeyCodec<?> codec) {
    hasPayload = codec.hasPayload();
  }

  static void start(ByteSink body, byte[] payload, int offset, int length) {
    body.clear();
    body.writeVarInt(length);
    body.write(payload, offset, length);
  }

  /** Finds the parts of a record's body. */
  Bodies split(RecordCursor record) {
    valueOffset = record.valueOffset();
    valueLength = record.valueLength();
    if (hasPayload) {
      int end = valueOffset + valueLength;
      payloadLength = header.wrap(record.bytes(), valueOffset, valueLength).readVarInt();
      payloadOffset = end - header.remaining();
      valueOffset = payloadOffset + payloadLength;
      valueLength = end - valueOffset;
    }
    return this;
  }
}
