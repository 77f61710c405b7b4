package org.shufflekit.keys;

import java.lang.reflect.Constructor;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.JobKeys;
import org.shufflekit.keys.internal.KeyHashPartitioner;
import org.shufflekit.keys.internal.KeyOrder;
import org.shufflekit.keys.internal.NamedClasses;

/**
 * Turns keys of one form into bytes whose unsigned order is the keys' order, and back.
 *
 * <p>{@link #encode} and {@link #decode} reuse buffers, so each thread needs its own codec; {@link
 * #load} makes one. Any thread may call the other methods.
 *
 * @param <K> the class of the keys
 */
public abstract class KeyCodec<K> {
  /** The setting that limits the size of an encoded key, in bytes. The default is 1 MiB. */
  public static final String MAX_KEY_BYTES = "shufflekit.key.max.bytes";

  private static final int DEFAULT_MAX_KEY_BYTES = 1 << 20;
  private static final int LARGEST_MAX_KEY_BYTES = (1 << 30) - 1;

  private int maxKeyBytes = DEFAULT_MAX_KEY_BYTES;

  /** A subclass also needs a constructor that takes the configuration it was stored in. */
  protected KeyCodec() {}

  /**
   * A codec for a Java record, whose components are the key's fields. A component may be a boolean,
   * int, long, float or double, boxed or not; a {@code String}, {@code Text}, {@code BigDecimal},
   * {@link DecimalWritable}, {@code byte[]}, enum, {@code UUID}, {@code LocalDate}, {@code
   * LocalTime}, {@code LocalDateTime} or {@code Instant}; or another record. Any but a primitive
   * may be null. See {@link Descending}, {@link NullsFirst}, {@link IgnoreCase} and {@link
   * DerivedBy}.
   */
  public static <R extends Record> KeyCodec<R> of(Class<R> type) {
    return new RecordCodec<>(type);
  }

  /** A codec for the {@link CompositeKey}s of a schema. */
  public static KeyCodec<CompositeKey> of(KeySchema schema) {
    return new CompositeKeyCodec(schema);
  }

  /** Returns a new copy of the codec that was stored in a configuration, with its size limit. */
  public static KeyCodec<?> load(Configuration conf) {
    Class<?> type = NamedClasses.find(conf, JobKeys.CODEC, KeyCodec.class);
    if (type == null) {
      throw new KeyException("Cannot find the job's key codec: call KeyCodec.configure(job)");
    }
    try {
      Constructor<?> constructor = type.getDeclaredConstructor(Configuration.class);
      constructor.setAccessible(true);
      KeyCodec<?> codec = (KeyCodec<?>) constructor.newInstance(conf);
      long limit = conf.getLongBytes(MAX_KEY_BYTES, DEFAULT_MAX_KEY_BYTES);
      if (limit < 1) {
        throw new KeyException("Invalid " + MAX_KEY_BYTES + ": " + limit);
      }
      codec.maxKeyBytes = (int) Math.min(limit, LARGEST_MAX_KEY_BYTES);
      return codec;
    } catch (ReflectiveOperationException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw new KeyException("Cannot load the job's key codec: " + cause.getMessage(), cause);
    }
  }

  /** The fields that order the keys. */
  public abstract KeySchema schema();

  /** The class of the keys. */
  public abstract Class<K> keyClass();

  /** False if no key of this codec ever has a payload. */
  public boolean hasPayload() {
    return schema().hasPayload();
  }

  /** Whether {@link #decode} refills the key that it is given, rather than making a new one. */
  public abstract boolean refills();

  /**
   * Encodes a key. The result is valid until the next call.
   *
   * @throws KeyException if the key is incomplete, of another schema, or too large
   */
  public abstract EncodedKey encode(K key);

  /**
   * Decodes a key whose ordered part and payload lie in one array.
   *
   * @throws KeyException if the bytes are corrupt or of another schema
   */
  public abstract K decode(
      byte[] bytes,
      int offset,
      int orderedLength,
      int payloadOffset,
      int payloadLength,
      @Nullable K reuse);

  /** Saves this codec for {@link #load}, and lets Hadoop serialize its keys. */
  public void store(Configuration conf) {
    conf.setClass(JobKeys.CODEC, getClass(), KeyCodec.class);
  }

  /**
   * Makes these keys the map output keys of a job on Hadoop's own shuffle, sorted by all their
   * fields. Unless the job already has a partitioner, they are partitioned by a hash of the fields
   * that it groups by.
   */
  public final void configure(Job job) {
    store(job.getConfiguration());
    job.setMapOutputKeyClass(keyClass());
    job.setSortComparatorClass(KeyOrder.class);
    KeyHashPartitioner.useUnlessSet(job);
  }

  /** Returns a key that is within the size limit, and refuses one that is not. */
  protected final EncodedKey withinLimit(EncodedKey key) {
    long size = (long) key.orderedLength() + key.payloadLength();
    if (size > maxKeyBytes) {
      throw tooLarge(size);
    }
    return key;
  }

  private KeyException tooLarge(long size) {
    return new KeyException(
        "Cannot use a key of %d bytes: the limit is %d; raise it with %s"
            .formatted(size, maxKeyBytes, MAX_KEY_BYTES));
  }
}
