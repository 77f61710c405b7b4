package org.shufflekit.keys.internal;

import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.EncodedKey;
import org.shufflekit.keys.KeyCodec;
import org.shufflekit.keys.KeySchema;

/** Encodes a job's keys, of whichever form, for components that Hadoop hands objects. */
public final class JobKeys {
  /** The setting that names the class of the job's codec. */
  public static final String CODEC = "shufflekit.key.codec";

  private final Configuration conf;
  private @Nullable KeyCodec<Object> codec;

  public JobKeys(Configuration conf) {
    this.conf = conf;
  }

  /** The result is valid until the next call. A {@link CompositeKey} needs no stored codec. */
  public EncodedKey encode(Object key) {
    if (key instanceof CompositeKey composite) {
      return composite.encoded();
    } else if (codec == null) {
      codec = codec(conf);
    }
    return codec.encode(key);
  }

  /** Sets a number of leading fields, unless the job's keys are known to have fewer. */
  public static void setFieldCount(Configuration conf, String setting, int fields) {
    if (conf.get(CODEC) != null) {
      KeySchema schema = KeyCodec.load(conf).schema();
      if (fields > schema.size()) {
        throw new IllegalArgumentException("Cannot take " + fields + " fields of key " + schema);
      }
    }
    conf.setInt(setting, notNegative(setting, fields));
  }

  public static int fieldCount(Configuration conf, String setting, int unset) {
    return notNegative(setting, conf.getInt(setting, unset));
  }

  private static int notNegative(String setting, int fields) {
    if (fields < 0) {
      throw new IllegalArgumentException("Invalid " + setting + ": " + fields);
    }
    return fields;
  }

  /** The bytes taken by some leading fields, or by {@link SerializedKey#ALL_FIELDS}. */
  public static int prefixLength(EncodedKey key, int fields) {
    return fields == SerializedKey.ALL_FIELDS ? key.orderedLength() : key.prefixLength(fields);
  }

  @SuppressWarnings("unchecked") // Each codec checks the class of the keys that it is given.
  static <K> KeyCodec<K> codec(Configuration conf) {
    return (KeyCodec<K>) KeyCodec.load(conf);
  }
}
