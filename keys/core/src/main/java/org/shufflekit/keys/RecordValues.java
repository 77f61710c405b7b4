package org.shufflekit.keys;

import java.io.EOFException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.ByteSource;
import org.shufflekit.keys.internal.KeyWriter;

/** Java records as values: the length of their key encoding, that encoding, and its payload. */
final class RecordValues<R> extends ValueCodec<R> {
  private final RecordCodec<R> fields;
  private final boolean hasPayload;
  private final ByteSource in = new ByteSource();

  RecordValues(Class<R> type) {
    super(type);
    fields = new RecordCodec<>(type, new KeyWriter(/* keepsNegativeZero= */ true));
    hasPayload = fields.hasPayload();
  }

  @Override
  void write(R value, ByteSink out) {
    EncodedKey encoded = fields.encodeAnySize(value);
    if (hasPayload) {
      out.writeVarInt(encoded.orderedLength());
    }
    out.write(encoded.bytes(), 0, encoded.orderedLength() + encoded.payloadLength());
  }

  @Override
  R read(byte[] bytes, int offset, int length, @Nullable R reuse) throws IOException {
    if (!hasPayload) {
      return fields.decode(bytes, offset, length, 0, 0, null);
    }
    int ordered = in.wrap(bytes, offset, length).readVarInt();
    if (ordered < 0 || ordered > in.remaining()) {
      throw new EOFException("Invalid value: it is cut short");
    }
    int start = in.position();
    return fields.decode(bytes, start, ordered, start + ordered, in.remaining() - ordered, null);
  }
}
