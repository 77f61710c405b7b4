package org.shufflekit.keys;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;

/**
 * Turns map output values into bytes and back. It may reuse buffers, so each thread needs its own.
 *
 * @param <V> the class of the values
 * @hidden
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc does allow @hidden. Only our libraries call this.
public abstract class ValueCodec<V> {
  private final Class<V> type;

  ValueCodec(Class<V> type) {
    this.type = type;
  }

  /**
   * A codec for any {@code Writable}, for a Java record of {@linkplain KeyCodec#of(Class) key field
   * types}, or for a class that one of Hadoop's {@code io.serializations} accepts, other than Java
   * serialization.
   *
   * @throws IllegalArgumentException if the class is none of these
   */
  @SuppressWarnings("unchecked") // Each branch is chosen by the class that it handles.
  public static <V> ValueCodec<V> of(Class<V> type, Configuration conf) {
    if (Writable.class.isAssignableFrom(type)) {
      return (ValueCodec<V>) WritableValues.of(type.asSubclass(Writable.class), conf);
    }
    return type.isRecord() ? new RecordValues<>(type) : new SerializedValues<>(type, conf);
  }

  /** Appends a value; the caller keeps its length. As Hadoop does, refuses even a subclass. */
  public final void encode(V value, ByteSink out) throws IOException {
    if (value == null || value.getClass() != type) {
      throw wrongClass(value);
    }
    write(value, out);
  }

  private IOException wrongClass(@Nullable Object value) {
    String found = value == null ? "null" : "a " + value.getClass().getName();
    return new IOException("Cannot write " + found + " as a value of " + type.getName());
  }

  /** Decodes a value, into {@code reuse} if there is one and the class is mutable. */
  public final V decode(byte[] bytes, int offset, int length, @Nullable V reuse)
      throws IOException {
    try {
      return read(bytes, offset, length, reuse);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  abstract void write(V value, ByteSink out) throws IOException;

  abstract V read(byte[] bytes, int offset, int length, @Nullable V reuse) throws IOException;
}
