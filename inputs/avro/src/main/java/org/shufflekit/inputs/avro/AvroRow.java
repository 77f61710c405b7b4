package org.shufflekit.inputs.avro;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.io.BinaryEncoder;
import org.apache.avro.io.EncoderFactory;
import org.apache.avro.util.Utf8;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.internal.Layout;
import org.shufflekit.inputs.internal.cells.CellParser;
import org.shufflekit.inputs.internal.cells.CellValue;
import org.shufflekit.inputs.internal.cells.Fault;
import org.shufflekit.inputs.internal.rows.BadRow;
import org.shufflekit.inputs.internal.rows.RowJoiner;
import org.shufflekit.inputs.internal.rows.TypedRow;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.StrictUtf8;
import org.shufflekit.outputs.avro.internal.DatumCells;
import org.shufflekit.outputs.internal.TextCells;

/** A row whose cells are the fields of an Avro record. */
final class AvroRow extends TypedRow {
  private final Container<GenericRecord> container;
  private final ValueCapture[] captures;
  private final Printer printer;
  private final Text[] texts;
  private final Text cell = new Text();
  private final Text line = new Text();
  private final RowJoiner joiner;

  private final GenericDatumWriter<GenericRecord> writer = new GenericDatumWriter<>();
  private final ByteSink encoding = new ByteSink();
  private final BinaryEncoder encoder = EncoderFactory.get().directBinaryEncoder(encoding, null);
  private final Text encoded = new Text();

  /** The current file's field for each of the layout's. */
  private List<Schema.Field> fields = List.of();

  private boolean hasFurtherFields;

  AvroRow(Layout layout, AvroRowReader reader) {
    super(layout, reader.options, reader, reader);
    container = reader.container;
    ZoneId zone = reader.options.zone();
    captures =
        Arrays.stream(values)
            .map(value -> new ValueCapture(value, zone))
            .toArray(ValueCapture[]::new);
    printer = new Printer(zone);
    texts = texts(values.length);
    joiner = new RowJoiner(layout.delimiter());
  }

  void startFile(Schema schema, List<Schema.Field> fileFields) {
    writer.setSchema(schema);
    fields = fileFields;
    hasFurtherFields = layout.isTable() && container.dropsFields();
  }

  /** Converts the columns of the record that was just read. Returns null if all are good. */
  @Nullable BadRow convert() throws IOException {
    for (int column = 0; column < captures.length; column++) {
      Schema.Field field = fieldOf(column);
      Object datum = record().get(field.pos());
      if (datum instanceof Utf8 text
          && StrictUtf8.firstInvalid(text.getBytes(), 0, text.getByteLength()) >= 0) {
        return new BadRow(field.name(), text.toString(), "is not valid UTF-8");
      }
      Fault fault;
      try {
        fault = convert(column, datum, field.schema());
      } catch (DateTimeException | ArithmeticException | IllegalArgumentException e) {
        return new BadRow(field.name(), String.valueOf(datum), Fault.OUT_OF_RANGE.phrase());
      }
      if (fault != null) {
        return badCell(column, fault);
      }
    }
    return null;
  }

  private @Nullable Fault convert(int column, @Nullable Object datum, Schema schema)
      throws IOException {
    CellValue value = values[column];
    if (captures[column].take(datum, schema)) {
      return value.isNull && !value.optional ? Fault.EMPTY : null;
    }
    return CellParser.TYPES.contains(value.type)
        ? parser.parse(string(column), value)
        : Fault.OUT_OF_RANGE;
  }

  GenericRecord wholeRecord() {
    if (hasFurtherFields) {
      throw new IllegalStateException(
          "Cannot keep the records of %s whole: it has fields that the first file lacks"
              .formatted(container.slice().name()));
    }
    return record();
  }

  private GenericRecord record() {
    return container.datum();
  }

  Text encoded() throws IOException {
    encoding.clear();
    writer.write(wholeRecord(), encoder);
    encoded.set(encoding.bytes(), 0, encoding.length());
    return encoded;
  }

  @Override
  public @Nullable Object get(int column) {
    Object other = captures[column].other();
    return other != null ? other : super.get(column);
  }

  @Override
  public Text text(int column) {
    return print(record(), fieldOf(column), texts[column]);
  }

  @Override
  public Text cell(int index) {
    return print(wholeRecord(), fields.get(index), cell);
  }

  @Override
  public Text line() {
    if (layout.form() == Layout.Form.LINES) {
      return text(0);
    }
    for (int index = 0; index < fields.size(); index++) {
      joiner.add(cell(index));
    }
    joiner.finish(line);
    return line;
  }

  private Schema.Field fieldOf(int column) {
    return fields.get(layout.columns().get(column).field());
  }

  private Text print(GenericRecord record, Schema.Field field, Text into) {
    try {
      printer.print(record.get(field.pos()), field.schema(), into);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return into;
  }

  /** Gives a field the text that it would have in a job's output. */
  private static final class Printer extends TextCells {
    Printer(ZoneId zone) {
      super(zone);
    }

    void print(@Nullable Object datum, Schema schema, Text into) throws IOException {
      out.clear();
      DatumCells.writeField(datum, schema, this);
      into.set(out.bytes(), 0, out.length());
    }

    @Override
    protected void endCell(boolean anyText) {}
  }
}
