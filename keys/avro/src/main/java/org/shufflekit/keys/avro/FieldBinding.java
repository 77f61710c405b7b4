package org.shufflekit.keys.avro;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.Conversion;
import org.apache.avro.Conversions;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.IndexedRecord;
import org.apache.avro.specific.SpecificData;
import org.apache.avro.util.Utf8;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.FieldType;
import org.shufflekit.keys.KeyException;
import org.shufflekit.keys.KeyField;
import org.shufflekit.keys.internal.BoxedFields;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.KeyReader;
import org.shufflekit.keys.internal.KeyWriter;

/** Ties one Avro field to a key field. Logical values pass through the data model's conversions. */
final class FieldBinding {
  private final KeyField field;
  private final int position;
  private final Schema schema;
  private final GenericData data;
  private final @Nullable Conversion<?> conversion;
  private final @Nullable RecordBinding nested;
  private final LogicalValues logical;
  private final List<Object> symbols = new ArrayList<>();
  private final boolean javaStrings;

  FieldBinding(KeyField field, Schema.Field avroField, GenericData data) {
    this.field = field;
    this.data = data;
    position = avroField.pos();
    schema = AvroKeySchemas.withoutNull(avroField.schema());
    conversion = data.getConversionFor(schema.getLogicalType());
    nested =
        field.type() == FieldType.RECORD ? new RecordBinding(schema, field.nested(), data) : null;
    logical = new LogicalValues(field, schema);
    for (String symbol : field.symbols()) {
      symbols.add(data.createEnum(symbol, schema));
    }
    javaStrings = "String".equals(schema.getProp(GenericData.STRING_PROP));
    if (data instanceof SpecificData && schema.getProp(SpecificData.CLASS_PROP) != null) {
      throw new KeyException(
          "Cannot use '" + field.name() + "' as a key field: it has a java-class");
    }
  }

  int position() {
    return position;
  }

  @Nullable RecordBinding nested() {
    return nested;
  }

  void write(@Nullable Object datum, KeyWriter out) {
    if (datum == null) {
      out.writeNull(field);
      return;
    }
    try {
      boolean converted = conversion != null && conversion.getConvertedType().isInstance(datum);
      writeRaw(
          converted
              ? Conversions.convertToRawType(datum, schema, schema.getLogicalType(), conversion)
              : datum,
          out);
    } catch (ClassCastException | NumberFormatException | AvroRuntimeException e) {
      String value = "the " + datum.getClass().getSimpleName() + " " + datum;
      KeyException refusal = KeyWriter.refusal(field, value, "its schema is " + schema);
      refusal.initCause(e);
      throw refusal;
    }
  }

  private void writeRaw(Object raw, KeyWriter out) {
    switch (field.type()) {
      case BOOLEAN, FLOAT, DOUBLE -> BoxedFields.write(field, raw, out);
      case INT -> out.writeLong(field, (Integer) raw);
      case LONG ->
          out.writeLong(field, raw instanceof Integer small ? small.longValue() : (Long) raw);
      case STRING -> {
        if (raw instanceof Utf8 utf8) {
          out.writeUtf8(field, utf8.getBytes(), utf8.getByteLength());
        } else {
          out.writeString(field, ((CharSequence) raw).toString());
        }
      }
      case BYTES -> out.writeBytes(field, logical.bytesOf(raw));
      case ENUM -> writeSymbol(raw, out);
      case DATE -> out.writeEpochDay(field, (Integer) raw);
      case TIME, LOCAL_TIMESTAMP, TIMESTAMP -> logical.writeTime(raw, out);
      case DECIMAL -> out.writeBigDecimal(field, logical.decimalOf(raw));
      case UUID -> out.writeUuid(field, logical.uuidOf(raw));
      case RECORD -> {
        out.beginRecord(field);
        requireNonNull(nested).write(raw, out);
        out.endRecord(field);
      }
    }
  }

  @SuppressWarnings("EnumOrdinal") // A generated enum's constants are in the order of its symbols.
  private void writeSymbol(Object raw, KeyWriter out) {
    if (raw instanceof Enum<?> constant && symbols.get(0).getClass().isInstance(constant)) {
      out.writeOrdinal(field, constant.ordinal());
    } else {
      out.writeSymbol(field, raw.toString());
    }
  }

  void read(KeyReader in, IndexedRecord record) {
    if (in.takeNull(field)) {
      putNull(record);
      return;
    }
    Object raw = readRaw(in, record);
    record.put(
        position,
        conversion == null
            ? raw
            : Conversions.convertToLogicalType(raw, schema, schema.getLogicalType(), conversion));
  }

  private void putNull(IndexedRecord record) {
    if (!field.nullable() && data instanceof SpecificData) {
      throw new KeyException("Cannot read key field '" + field + "': the key holds null");
    }
    record.put(position, null);
  }

  private Object readRaw(KeyReader in, IndexedRecord record) {
    return switch (field.type()) {
      case BOOLEAN, INT, LONG, FLOAT, DOUBLE -> BoxedFields.read(field.type(), in);
      case STRING -> javaStrings ? in.readString() : utf8(in.readUtf8(), record.get(position));
      case BYTES -> binary(in.readBytes());
      case ENUM -> symbols.get(in.readOrdinal(symbols.size()));
      case DATE -> logical.readDate(in);
      case TIME, LOCAL_TIMESTAMP, TIMESTAMP -> logical.readTime(in);
      case DECIMAL -> binary(logical.bytesOfDecimal(in.readBigDecimal()));
      case UUID -> {
        UUID uuid = in.readUuid();
        if (schema.getType() == Schema.Type.FIXED) {
          yield binary(LogicalValues.bytesOfUuid(uuid));
        }
        yield javaStrings ? uuid.toString() : new Utf8(uuid.toString());
      }
      case RECORD -> {
        in.beginRecord();
        IndexedRecord inner = requireNonNull(nested).read(in, record.get(position));
        in.endRecord(field);
        yield inner;
      }
    };
  }

  private static Utf8 utf8(ByteSink text, @Nullable Object reuse) {
    Utf8 utf8 = reuse instanceof Utf8 old ? old : new Utf8();
    System.arraycopy(
        text.bytes(), 0, utf8.setByteLength(text.length()).getBytes(), 0, text.length());
    return utf8;
  }

  private Object binary(byte[] bytes) {
    if (schema.getType() != Schema.Type.FIXED) {
      return ByteBuffer.wrap(bytes);
    } else if (bytes.length != schema.getFixedSize()) {
      throw logical.doesNotFit();
    }
    return data.createFixed(null, bytes, schema);
  }
}
