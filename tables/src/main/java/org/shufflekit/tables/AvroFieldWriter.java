package org.shufflekit.tables;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.NameValidator;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.BinaryEncoder;
import org.apache.avro.io.EncoderFactory;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.avro.AvroRowInputFormat;
import org.shufflekit.keys.FieldType;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.outputs.RowSchema;
import org.shufflekit.outputs.avro.AvroRows;
import org.shufflekit.outputs.avro.internal.AvroCells;
import org.shufflekit.outputs.avro.internal.ColumnSchemas;
import org.shufflekit.outputs.internal.AvroSupport;
import org.shufflekit.outputs.internal.TextCells;
import org.shufflekit.outputs.internal.TextSetting;

/** Fields in Avro's binary encoding. Those from Avro keep their schemas, and text is a string. */
final class AvroFieldWriter implements FieldWriter {
  private final Configuration conf;
  private final boolean readsAvro;
  private final List<GenericDatumWriter<@Nullable Object>> writers = new ArrayList<>();
  private final List<AvroCells> keyCells = new ArrayList<>();
  private @Nullable BinaryEncoder encoder;

  AvroFieldWriter(Configuration conf) {
    this.conf = conf;
    readsAvro = conf.getBoolean(Table.IS_AVRO, false);
    Schema joined = parse(TextSetting.get(conf, AvroSupport.RECORD_SCHEMA).get(0));
    joined.getFields().forEach(field -> writers.add(new GenericDatumWriter<>(field.schema())));
  }

  static boolean isIn(Configuration conf) {
    return conf.get(AvroSupport.RECORD_SCHEMA) != null;
  }

  /** Makes the job write records of the joined fields. */
  static void configure(Job job, JoinShape shape) {
    List<String> names = shape.names();
    int leftFields = shape.left().names().size();
    RowSchema.Builder columns = RowSchema.builder().name("Joined");
    for (int field = 0; field < names.size(); field++) {
      int converted = shape.convertedKeyColumn(field);
      FieldType type = converted < 0 ? FieldType.STRING : shape.key().left().get(converted).type();
      columns.column(names.get(field), type).nullable();
    }
    // This has legal names for all fields, and the schemas of those that do not pass through.
    Schema derived = ColumnSchemas.of(columns.build(), keepsNanos(job.getConfiguration()));
    List<Integer> rightCells = shape.rightCells();
    List<Schema.Field> fields = new ArrayList<>();
    for (Schema.Field field : derived.getFields()) {
      int at = field.pos();
      Schema schema = field.schema();
      if (at < leftFields && shape.convertedKeyColumn(at) < 0) {
        schema = shape.left().avroField(at);
      } else if (at >= leftFields && shape.right().isAvro()) {
        schema = shape.right().avroField(rightCells.get(at - leftFields));
      }
      boolean mayBeMissing = at < leftFields ? shape.keepsRight() : shape.keepsLeft();
      fields.add(
          new Schema.Field(
              field.name(), mayBeMissing ? AvroFields.nullable(schema) : schema, field.doc()));
    }
    Schema joined = Schema.createRecord(derived.getName(), null, null, false, fields);
    checkNamedTypes(joined);
    AvroRows.configure(job, joined);
  }

  /** Of two types with one name, a schema's JSON silently keeps only the first. */
  private static void checkNamedTypes(Schema joined) {
    for (Schema.Field stored : parse(joined.toString()).getFields()) {
      if (!stored.schema().equals(joined.getFields().get(stored.pos()).schema())) {
        throw new IllegalArgumentException(
            "Cannot keep column %s in a joined record: another type there has the name of its type"
                .formatted(stored.name()));
      }
    }
  }

  @Override
  public int fields() {
    return writers.size();
  }

  @Override
  public void writeNull(int field, ByteSink out) throws IOException {
    writeDatum(field, null, out);
  }

  @Override
  public void write(int field, Row row, int source, ByteSink out) throws IOException {
    if (source < 0) {
      writeKey(row, JoinShape.Half.keySource(source), out);
    } else if (readsAvro) {
      writeDatum(field, AvroRowInputFormat.record(row).get(source), out);
    } else {
      Text cell = row.cell(source);
      writeDatum(field, cell.getLength() == 0 ? null : cell.toString(), out);
    }
  }

  @Override
  public void finish(Text row) {}

  private void writeDatum(int field, @Nullable Object datum, ByteSink out) throws IOException {
    encoder = EncoderFactory.get().directBinaryEncoder(out, encoder);
    writers.get(field).write(datum, encoder);
  }

  private void writeKey(Row row, int column, ByteSink out) throws IOException {
    if (keyCells.isEmpty()) {
      for (Column key : Column.load(conf)) {
        RowSchema alone = RowSchema.builder().column(key.name(), key.type()).nullable().build();
        keyCells.add(new AvroCells(alone, TextCells.zoneOf(conf), keepsNanos(conf)));
      }
    }
    keyCells.get(column).beginRow(out);
    keyCells.get(column).cell(row.get(column));
  }

  private static boolean keepsNanos(Configuration conf) {
    return conf.getBoolean(AvroCells.NANOS, false);
  }

  private static Schema parse(String json) {
    return new Schema.Parser(NameValidator.NO_VALIDATION).setValidateDefaults(false).parse(json);
  }
}
