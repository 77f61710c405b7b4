package org.shufflekit.keys;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.Serialization;
import org.apache.hadoop.io.serializer.Serializer;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.ByteSource;
import org.shufflekit.keys.internal.Serializations;

/** Values that go through one of Hadoop's configured serializations, such as Avro's. */
final class SerializedValues<V> extends ValueCodec<V> {
  private final ByteSink buffer = new ByteSink();
  private final ByteSource in = new ByteSource();
  private final Serializer<V> serializer;
  private final Deserializer<V> deserializer;

  SerializedValues(Class<V> type, Configuration conf) {
    super(type);
    Serialization<V> serialization = Serializations.find(type, conf);
    if (serialization == null) {
      throw new IllegalArgumentException(
          "Cannot shuffle values of "
              + type.getName()
              + ": use a Writable, a Java record, or an AvroValue with a declared schema");
    }
    serializer = serialization.getSerializer(type);
    deserializer = serialization.getDeserializer(type);
    try {
      serializer.open(buffer);
      deserializer.open(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  void write(V value, ByteSink out) throws IOException {
    buffer.clear();
    serializer.serialize(value);
    out.write(buffer.bytes(), 0, buffer.length());
  }

  @Override
  V read(byte[] bytes, int offset, int length, @Nullable V reuse) throws IOException {
    in.wrap(bytes, offset, length);
    return deserializer.deserialize(reuse);
  }
}
