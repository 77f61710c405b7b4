package org.shufflekit.outputs.avro.internal;

import java.io.IOException;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.IndexedRecord;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.BinaryEncoder;
import org.apache.avro.io.DatumWriter;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.io.EncoderFactory;
import org.apache.avro.mapred.AvroWrapper;
import org.apache.avro.specific.SpecificData;
import org.apache.avro.specific.SpecificDatumWriter;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.JobContext;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.outputs.OutputException;
import org.shufflekit.outputs.RawRow;

/** Passes whole Avro records through, under the schema that the job gave. */
final class RecordEncoder extends ContainerEncoder {
  private final Schema schema;
  private final ByteSink encoded = new ByteSink();
  private final BinaryEncoder encoder = EncoderFactory.get().directBinaryEncoder(encoded, null);
  private @Nullable BinaryDecoder decoder;
  private @Nullable DatumWriter<Object> writer;
  // The class and schema object of the last record, for which the writer was made.
  private @Nullable Class<?> lastClass;
  private @Nullable Schema lastSchema;

  RecordEncoder(JobContext job, Schema schema) {
    super(job, schema);
    this.schema = schema;
  }

  @Override
  void encodeRecord(@Nullable Object key, @Nullable Object value, ByteSink out) throws IOException {
    Object row = key instanceof NullWritable ? value : value instanceof NullWritable ? key : null;
    Object datum = row instanceof AvroWrapper<?> wrapper ? wrapper.datum() : row;
    if (datum instanceof RawRow raw) {
      encodeRawRecord(raw, out);
    } else if (datum instanceof IndexedRecord record) {
      encoded.clear();
      try {
        writerFor(record).write(record, encoder);
      } catch (RuntimeException e) {
        throw new OutputException("Cannot write " + record + " as Avro: " + e.getMessage(), e);
      }
      out.write(encoded.bytes(), 0, encoded.length());
    } else {
      throw new OutputException(
          "Cannot write ("
              + key
              + ", "
              + value
              + ") as a "
              + schema.getFullName()
              + ": expected an Avro record and a NullWritable");
    }
  }

  @Override
  void encodeRawRecord(Text row, ByteSink out) throws IOException {
    // Bytes of any other shape would spoil every later record of their block.
    decoder = DecoderFactory.get().binaryDecoder(row.getBytes(), 0, row.getLength(), decoder);
    try {
      GenericDatumReader.skip(schema, decoder);
    } catch (IOException | RuntimeException e) {
      throw notEncoded(schema);
    }
    if (!decoder.isEnd()) {
      throw notEncoded(schema);
    }
    out.write(row.getBytes(), 0, row.getLength());
  }

  static OutputException notEncoded(Schema schema) {
    return new OutputException(
        "Cannot write a RawRow that is not the Avro encoding of one " + schema.getFullName());
  }

  @SuppressWarnings("ReferenceEquality") // Comparing schemas in full is too slow for every record.
  private DatumWriter<Object> writerFor(IndexedRecord record) throws OutputException {
    if (writer == null || record.getSchema() != lastSchema || record.getClass() != lastClass) {
      if (!record.getSchema().equals(schema)) {
        throw new OutputException(
            "Cannot write a record of schema " + record.getSchema() + " under " + schema);
      }
      writer =
          record instanceof SpecificRecord
              ? new SpecificDatumWriter<>(schema, SpecificData.getForClass(record.getClass()))
              : new GenericDatumWriter<>(schema);
      lastSchema = record.getSchema();
      lastClass = record.getClass();
    }
    return writer;
  }
}
