package org.shufflekit.keys.avro;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.BinaryEncoder;
import org.apache.avro.io.DatumReader;
import org.apache.avro.io.DatumWriter;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.io.EncoderFactory;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.Serialization;
import org.apache.hadoop.io.serializer.Serializer;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.KeySerialization;

/**
 * Stores {@code AvroValue}s in Avro's binary encoding. Avro's own serialization would read through
 * reflection, in a task that does not trust the job's generated classes.
 */
final class AvroValueSerialization extends Configured implements Serialization<AvroValue<Object>> {
  private static final String SETTING = "shufflekit.value.avro";

  /** Set by {@code AvroSequenceFile}, on a copy of the configuration, and by {@code AvroJob}. */
  private static final String AVROS_OWN_SCHEMA = "avro.serialization.value.writer.schema";

  static void register(Configuration conf, DataModel model) {
    model.store(conf, SETTING);
    conf.unset(AVROS_OWN_SCHEMA);
    KeySerialization.putFirst(conf, AvroValueSerialization.class);
  }

  @Override
  public boolean accept(Class<?> type) {
    return type == AvroValue.class && getConf().getRaw(AVROS_OWN_SCHEMA) == null;
  }

  @Override
  public Serializer<AvroValue<Object>> getSerializer(Class<AvroValue<Object>> type) {
    return new ValueWriter(DataModel.load(getConf(), SETTING));
  }

  @Override
  public Deserializer<AvroValue<Object>> getDeserializer(Class<AvroValue<Object>> type) {
    return new ValueReader(DataModel.load(getConf(), SETTING));
  }

  private static final class ValueWriter implements Serializer<AvroValue<Object>> {
    private final ByteSink buffer = new ByteSink();
    private final BinaryEncoder encoder = EncoderFactory.get().directBinaryEncoder(buffer, null);
    private final DatumWriter<Object> writer;
    private OutputStream out = OutputStream.nullOutputStream();

    @SuppressWarnings("unchecked") // Avro's factory returns a raw type.
    ValueWriter(DataModel model) {
      writer = model.data().createDatumWriter(model.schema());
    }

    @Override
    public void open(OutputStream stream) {
      out = stream;
    }

    @Override
    public void serialize(AvroValue<Object> value) throws IOException {
      buffer.clear();
      writer.write(value.datum(), encoder);
      out.write(buffer.bytes(), 0, buffer.length());
    }

    @Override
    public void close() throws IOException {
      out.close();
    }
  }

  private static final class ValueReader implements Deserializer<AvroValue<Object>> {
    private final DatumReader<Object> reader;
    private BinaryDecoder decoder =
        DecoderFactory.get().directBinaryDecoder(InputStream.nullInputStream(), null);

    @SuppressWarnings("unchecked") // Avro's factory returns a raw type.
    ValueReader(DataModel model) {
      reader = model.data().createDatumReader(model.schema());
    }

    @Override
    public void open(InputStream stream) {
      // Unbuffered, because Hadoop points the same stream at each value in turn.
      decoder = DecoderFactory.get().directBinaryDecoder(stream, decoder);
    }

    @Override
    public AvroValue<Object> deserialize(@Nullable AvroValue<Object> reuse) throws IOException {
      AvroValue<Object> value = reuse == null ? new AvroValue<>() : reuse;
      value.datum(reader.read(value.datum(), decoder));
      return value;
    }

    @Override
    public void close() throws IOException {
      decoder.inputStream().close();
    }
  }
}
