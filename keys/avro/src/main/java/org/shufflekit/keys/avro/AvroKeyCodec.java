package org.shufflekit.keys.avro;

import org.apache.avro.generic.IndexedRecord;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.BinaryEncoder;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.io.EncoderFactory;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.EncodedKey;
import org.shufflekit.keys.KeyCodec;
import org.shufflekit.keys.KeySchema;
import org.shufflekit.keys.internal.ByteSource;
import org.shufflekit.keys.internal.KeyReader;
import org.shufflekit.keys.internal.KeyWriter;
import org.shufflekit.keys.internal.StoredSchema;

/** Keys that are Avro records. */
final class AvroKeyCodec<T extends IndexedRecord> extends KeyCodec<AvroKey<T>> {
  private static final String SETTING = "shufflekit.key.avro";

  private final DataModel model;
  private final KeySchema schema;
  private final RecordBinding binding;
  private final KeyWriter writer = new KeyWriter();
  private final KeyReader reader = new KeyReader();
  private final ByteSource attachment = new ByteSource();
  private @Nullable BinaryEncoder encoder;
  private @Nullable BinaryDecoder decoder;

  AvroKeyCodec(DataModel model, KeySchema schema) {
    this.model = model;
    this.schema = schema;
    binding = new RecordBinding(model.schema(), schema, model.data());
  }

  AvroKeyCodec(DataModel model) {
    this(model, AvroKeySchemas.inDeclaredOrder(model.schema()));
  }

  AvroKeyCodec(Configuration conf) {
    this(DataModel.load(conf, SETTING), StoredSchema.load(conf));
  }

  @Override
  public KeySchema schema() {
    return schema;
  }

  @Override
  @SuppressWarnings("unchecked") // A class literal cannot carry the type argument.
  public Class<AvroKey<T>> keyClass() {
    return (Class<AvroKey<T>>) (Class<?>) AvroKey.class;
  }

  @Override
  public boolean hasPayload() {
    return binding.hasUnordered() || super.hasPayload();
  }

  @Override
  public boolean refills() {
    return true;
  }

  @Override
  public EncodedKey encode(AvroKey<T> key) {
    Object datum = key.datum();
    writer.clear();
    IndexedRecord record = binding.write(datum, writer);
    if (binding.hasUnordered()) {
      encoder = EncoderFactory.get().directBinaryEncoder(writer.attach(), encoder);
      binding.writeUnordered(record, encoder);
    }
    return withinLimit(writer.finish());
  }

  @Override
  @SuppressWarnings("unchecked") // The model makes records of the class that it was given.
  public AvroKey<T> decode(
      byte[] bytes,
      int offset,
      int orderedLength,
      int payloadOffset,
      int payloadLength,
      @Nullable AvroKey<T> reuse) {
    AvroKey<T> key = reuse == null ? new AvroKey<>() : reuse;
    reader.wrap(bytes, offset, orderedLength, bytes, payloadOffset, payloadLength);
    IndexedRecord record = binding.read(reader, key.datum());
    reader.expectEnd();
    if (binding.hasUnordered()) {
      reader.attachment(attachment);
      decoder =
          DecoderFactory.get()
              .binaryDecoder(bytes, attachment.position(), attachment.remaining(), decoder);
      binding.readUnordered(record, decoder);
    }
    key.datum((T) record);
    return key;
  }

  @Override
  public void store(Configuration conf) {
    super.store(conf);
    model.store(conf, SETTING);
    StoredSchema.store(schema, conf);
    AvroKeySerialization.register(conf);
  }
}
