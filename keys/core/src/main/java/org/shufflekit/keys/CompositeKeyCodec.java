package org.shufflekit.keys;

import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.StoredSchema;

/** A {@link CompositeKey} already is its bytes, so this codec only checks them. */
final class CompositeKeyCodec extends KeyCodec<CompositeKey> {
  private final KeySchema schema;

  /** The mapper's own copy of the schema, which is compared once and not for each key. */
  private KeySchema knownEqual;

  CompositeKeyCodec(KeySchema schema) {
    this.schema = schema;
    knownEqual = schema;
  }

  CompositeKeyCodec(Configuration conf) {
    this(StoredSchema.load(conf));
  }

  @Override
  public KeySchema schema() {
    return schema;
  }

  @Override
  public Class<CompositeKey> keyClass() {
    return CompositeKey.class;
  }

  @Override
  public boolean refills() {
    return true;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Identity is the fast path before equals.
  public EncodedKey encode(CompositeKey key) {
    EncodedKey encoded = key.encoded();
    KeySchema declared = key.schema();
    if (declared != knownEqual) {
      key.checkSchema(schema);
      knownEqual = declared == null ? schema : declared;
    }
    return withinLimit(encoded);
  }

  @Override
  public CompositeKey decode(
      byte[] bytes,
      int offset,
      int orderedLength,
      int payloadOffset,
      int payloadLength,
      @Nullable CompositeKey reuse) {
    CompositeKey key = reuse == null ? new CompositeKey() : reuse;
    key.refill(knownEqual, bytes, offset, orderedLength, payloadOffset, payloadLength);
    return key;
  }

  @Override
  public void store(Configuration conf) {
    super.store(conf);
    StoredSchema.store(schema, conf);
  }
}
