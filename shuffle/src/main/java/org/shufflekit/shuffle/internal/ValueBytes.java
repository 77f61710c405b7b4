package org.shufflekit.shuffle.internal;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.EncodedKey;
import org.shufflekit.keys.KeyCodec;
import org.shufflekit.keys.ValueCodec;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.runs.internal.RecordCursor;

/** Turns one input's values into the bodies of shuffled records, and back. */
final class ValueBytes<V> {
  private final ValueCodec<V> codec;
  private final boolean hasPayload;
  private final Bodies parts;
  private final ByteSink body = new ByteSink();

  private ValueBytes(KeyCodec<?> keys, ValueCodec<V> codec) {
    this.codec = codec;
    this.hasPayload = keys.hasPayload();
    this.parts = new Bodies(keys);
  }

  @SuppressWarnings("unchecked") // The public API ties V to the source's value class.
  static <V> ValueBytes<V> of(Plan plan, Source source, Configuration conf) {
    // An input's own settings may hold the schema of its values.
    Configuration own =
        source.sharesConfiguration() ? conf : source.overlay(new Configuration(conf));
    return new ValueBytes<>(plan.codec, ValueCodec.of((Class<V>) source.valueClass(), own));
  }

  /** The result is valid until the next call. */
  ByteSink encode(EncodedKey key, V value) throws IOException {
    if (hasPayload) {
      Bodies.start(body, key.bytes(), key.orderedLength(), key.payloadLength());
    } else {
      body.clear();
    }
    codec.encode(value, body);
    return body;
  }

  V decode(RecordCursor record, @Nullable V reuse) throws IOException {
    parts.split(record);
    return codec.decode(record.bytes(), parts.valueOffset, parts.valueLength, reuse);
  }
}
