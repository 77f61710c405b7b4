package org.shufflekit.outputs.avro;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.SeekableByteArrayInput;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.io.EncoderFactory;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.avro.util.Utf8;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.junit.jupiter.api.Test;
import org.shufflekit.outputs.RawRow;
import org.shufflekit.outputs.RowFormat;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.outputs.RowSchema;

class AvroRowsTest {
  private static final Schema SCHEMA =
      new Schema.Parser()
          .parse(
              """
      {"type": "record", "name": "Sale", "fields": [
        {"name": "item", "type": "string"},
        {"name": "at", "type": ["null", {"type": "long", "logicalType": "timestamp-millis"}]},
        {"name": "day", "type": {"type": "int", "logicalType": "date"}},
        {"name": "price", "type": {"type": "bytes", "logicalType": "decimal", "precision": 5, "scale": 2}},
        {"name": "size", "type": {"type": "enum", "name": "Size", "symbols": ["S", "L"]}},
        {"name": "tags", "type": {"type": "array", "items": "string"}}]}
      """);

  private final Job job = Job.getInstance(new Configuration(false));

  AvroRowsTest() throws IOException {
    AvroRows.configure(job, SCHEMA);
  }

  private static GenericRecord sale(Long at) {
    GenericRecord sale = new GenericData.Record(SCHEMA);
    sale.put("item", new Utf8("pen, red"));
    sale.put("at", at);
    sale.put("day", 1);
    sale.put("price", ByteBuffer.wrap(new byte[] {125}));
    sale.put("size", new GenericData.EnumSymbol(SCHEMA.getField("size").schema(), "L"));
    sale.put("tags", List.of("a"));
    return sale;
  }

  private static RawRow binary(GenericRecord record) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    new GenericDatumWriter<>(SCHEMA)
        .write(record, EncoderFactory.get().directBinaryEncoder(bytes, null));
    RawRow row = new RawRow();
    row.set(bytes.toByteArray());
    return row;
  }

  @Test
  void recordsPassThroughInEveryForm() throws IOException {
    assertThat(
            AvroFiles.records(
                AvroFiles.encode(job, sale(1L), new AvroValue<>(sale(null)), binary(sale(3L)))))
        .containsExactly(sale(1L), sale(null), sale(3L));
  }

  @Test
  void recordsAsTextAreCsvWithAHeader() throws IOException {
    RowOutputFormat.setFormat(job, RowFormat.TEXT);
    assertThat(
            new String(
                AvroFiles.encode(job, new AvroKey<>(sale(1500L)), binary(sale(null))), UTF_8))
        .isEqualTo(
            """
        item,at,day,price,size,tags
        "pen, red",1970-01-01 00:00:01.5,1970-01-02,1.25,L,"[""a""]"
        "pen, red",,1970-01-02,1.25,L,"[""a""]"
        """);
  }

  @Test
  void ourOwnDecimalsPrintAsTheyWereWritten() throws IOException {
    RowOutputFormat.configure(job, RowSchema.builder().decimal("x").build());
    RowOutputFormat.setFormat(job, RowFormat.AVRO);
    byte[] file = AvroFiles.encode(job, new BigDecimal("18446744073709551614.3"));
    try (DataFileReader<Object> reader =
        new DataFileReader<>(new SeekableByteArrayInput(file), new GenericDatumReader<>())) {
      AvroRows.configure(job, reader.getSchema());
      RowOutputFormat.setFormat(job, RowFormat.TEXT);
      assertThat(new String(AvroFiles.encode(job, reader.next()), UTF_8))
          .isEqualTo("x\n18446744073709551614.3\n");
    }
  }

  @Test
  void whatIsNotARecordOfTheSchemaIsRefused() {
    Schema other = SchemaBuilder.record("Other").fields().endRecord();
    assertThatThrownBy(() -> AvroFiles.encode(job, new GenericData.Record(other)))
        .hasMessageContaining("Other");
    assertThatThrownBy(() -> AvroFiles.encode(job, new GenericData.Record(SCHEMA)))
        .hasMessageContaining("item");
    assertThatThrownBy(() -> AvroFiles.encode(job, new RawRow("pen,1")))
        .hasMessageContaining("not the Avro encoding");
    assertThatThrownBy(() -> AvroFiles.encode(job, "pen"))
        .hasMessageContaining("expected an Avro record");
    assertThatThrownBy(() -> AvroRows.configure(job, Schema.create(Schema.Type.INT)))
        .hasMessageContaining("expected a record");
  }
}
