package org.shufflekit.testkit;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.Serialization;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.io.serializer.Serializer;
import org.jspecify.annotations.Nullable;

/** Writes and reads one class with the job's own serialization. */
final class Serde {
  private final String role;
  private final Class<Object> type;
  private final Serialization<Object> serialization;

  @SuppressWarnings("unchecked") // sample checks the class of each object.
  Serde(String role, Class<?> type, Configuration conf) {
    this.role = role;
    this.type = (Class<Object>) type;
    serialization = new SerializationFactory(conf).getSerialization(this.type);
    if (serialization == null) {
      throw new IllegalArgumentException(
          "Cannot serialize the " + role + " class " + type.getName());
    }
  }

  Class<?> type() {
    return type;
  }

  Sample sample(Object object) throws IOException {
    if (object.getClass() != type) {
      throw new IllegalArgumentException(
          "Invalid "
              + role
              + ": the job's map output has "
              + type.getName()
              + ", not "
              + object.getClass().getName());
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Serializer<Object> serializer = serialization.getSerializer(type);
    serializer.open(bytes);
    serializer.serialize(object);
    serializer.close();
    return new Sample(object, bytes.toByteArray());
  }

  Object read(Sample sample, @Nullable Object reuse) throws IOException {
    DataInputBuffer bytes = new DataInputBuffer();
    bytes.reset(sample.bytes, sample.bytes.length);
    Deserializer<Object> deserializer = serialization.getDeserializer(type);
    deserializer.open(bytes);
    return deserializer.deserialize(reuse);
  }
}
