package org.shufflekit.keys;

import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.KeyReader;
import org.shufflekit.keys.internal.KeySerialization;
import org.shufflekit.keys.internal.KeyWriter;
import org.shufflekit.keys.internal.NamedClasses;

/** Keys that are Java records. */
final class RecordCodec<R> extends KeyCodec<R> {
  private static final String RECORD_CLASS = "shufflekit.key.record";

  private final Class<R> type;
  private final RecordShape shape;
  private final KeyWriter writer;
  private final KeyReader reader = new KeyReader();

  RecordCodec(Class<R> type) {
    this(type, new KeyWriter());
  }

  RecordCodec(Class<R> type, KeyWriter writer) {
    this.type = type;
    this.writer = writer;
    shape = RecordShape.of(type);
  }

  @SuppressWarnings("unchecked") // Only load() calls this, and it promises no key type.
  RecordCodec(Configuration conf) {
    this((Class<R>) NamedClasses.get(conf, RECORD_CLASS, Record.class, Record.class));
  }

  @Override
  public KeySchema schema() {
    return shape.schema();
  }

  @Override
  public Class<R> keyClass() {
    return type;
  }

  @Override
  public boolean refills() {
    return false;
  }

  @Override
  public EncodedKey encode(R key) {
    if (!type.isInstance(key)) {
      String found = key == null ? "null" : "a " + key.getClass().getName();
      throw new KeyException("Cannot use " + found + " as a key of " + type.getName());
    }
    return withinLimit(encodeAnySize(key));
  }

  EncodedKey encodeAnySize(R record) {
    writer.clear();
    shape.write(writer, record);
    return writer.finish();
  }

  @Override
  public R decode(
      byte[] bytes,
      int offset,
      int orderedLength,
      int payloadOffset,
      int payloadLength,
      @Nullable R reuse) {
    reader.wrap(bytes, offset, orderedLength, bytes, payloadOffset, payloadLength);
    R key = type.cast(shape.read(reader));
    reader.expectEnd();
    return key;
  }

  @Override
  public void store(Configuration conf) {
    super.store(conf);
    conf.setClass(RECORD_CLASS, type, Record.class);
    KeySerialization.register(conf, KeySerialization.class, type);
  }
}
