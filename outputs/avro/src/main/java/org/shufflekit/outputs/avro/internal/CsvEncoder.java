package org.shufflekit.outputs.avro.internal;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DecoderFactory;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.JobContext;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.outputs.RawRow;
import org.shufflekit.outputs.internal.RowEncoder;
import org.shufflekit.outputs.internal.TextRowEncoder;

/** Writes whole Avro records as text, decoding those that come in binary. */
final class CsvEncoder implements RowEncoder {
  private final Schema schema;
  private final TextRowEncoder text;
  private final GenericDatumReader<Object> reader;
  private @Nullable BinaryDecoder decoder;
  private @Nullable Object reused;

  CsvEncoder(JobContext job, Schema schema) {
    this.schema = schema;
    this.text = new TextRowEncoder(job);
    this.reader = new GenericDatumReader<>(schema);
  }

  @Override
  public void encode(@Nullable Object key, @Nullable Object value, ByteSink out)
      throws IOException {
    text.encode(
        key instanceof RawRow row ? decode(row) : key,
        value instanceof RawRow row ? decode(row) : value,
        out);
  }

  @Override
  public void encodeRaw(Text row, ByteSink out) throws IOException {
    text.encode(decode(row), NullWritable.get(), out);
  }

  @Override
  public String extension() {
    return text.extension();
  }

  @Override
  public OutputStream open(OutputStream file) throws IOException {
    return text.open(file);
  }

  private Object decode(Text row) throws IOException {
    decoder = DecoderFactory.get().binaryDecoder(row.getBytes(), 0, row.getLength(), decoder);
    try {
      reused = reader.read(reused, decoder);
    } catch (IOException | RuntimeException e) {
      throw RecordEncoder.notEncoded(schema);
    }
    if (!decoder.isEnd()) {
      throw RecordEncoder.notEncoded(schema);
    }
    return reused;
  }
}
