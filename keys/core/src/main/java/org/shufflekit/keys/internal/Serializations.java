package org.shufflekit.keys.internal;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.serializer.JavaSerialization;
import org.apache.hadoop.io.serializer.Serialization;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.jspecify.annotations.Nullable;

/** Hadoop's configured serializations, less Java's, which makes whatever its bytes name. */
public final class Serializations {
  private Serializations() {}

  public static <T> @Nullable Serialization<T> find(Class<T> type, Configuration conf) {
    Serialization<T> found = new SerializationFactory(conf).getSerialization(type);
    return JavaSerialization.class.isInstance(found) ? null : found;
  }
}
