package org.shufflekit.outputs.avro.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.avro.Conversions;
import org.apache.avro.LogicalType;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericFixed;
import org.apache.avro.generic.IndexedRecord;
import org.apache.avro.mapred.AvroWrapper;
import org.apache.avro.util.Utf8;
import org.jspecify.annotations.Nullable;
import org.shufflekit.outputs.internal.CellSink;

/** Takes an Avro record apart into cells. Logical types count; what is nested becomes JSON. */
public final class DatumCells {
  private static final String AVRO_PACKAGE = Schema.class.getPackageName() + ".";

  private DatumCells() {}

  static void write(Object object, CellSink sink) throws IOException {
    Object datum = object instanceof AvroWrapper<?> wrapper ? wrapper.datum() : object;
    if (datum instanceof IndexedRecord record) {
      List<Schema.Field> fields = record.getSchema().getFields();
      for (int i = 0; i < fields.size(); i++) {
        writeField(record.get(i), fields.get(i).schema(), sink);
      }
    } else {
      writePlain(datum, sink);
    }
  }

  /** Passes on the value of one field as one cell. */
  public static void writeField(@Nullable Object value, Schema declared, CellSink sink)
      throws IOException {
    // Anything else is either plain or already converted from its logical type.
    if (value instanceof Integer
        || value instanceof Long
        || value instanceof ByteBuffer
        || value instanceof GenericFixed) {
      Schema schema =
          declared.isUnion()
              ? declared.getTypes().get(GenericData.get().resolveUnion(declared, value))
              : declared;
      LogicalType logical = schema.getLogicalType();
      if (logical != null) {
        sink.cell(
            value instanceof Number number
                ? fromNumber(number.longValue(), logical)
                : fromBytes(value, schema, logical));
        return;
      }
    }
    writePlain(value, sink);
  }

  private static void writePlain(@Nullable Object value, CellSink sink) throws IOException {
    if (value instanceof Utf8 text) {
      sink.stringCell(text.getBytes(), 0, text.getByteLength());
    } else if (value instanceof GenericFixed fixed) {
      sink.cell(fixed.bytes());
    } else if (value instanceof IndexedRecord
        || value instanceof Collection<?>
        || value instanceof Map<?, ?>) {
      sink.cell(GenericData.get().toString(value));
    } else if (value != null && value.getClass().getName().startsWith(AVRO_PACKAGE)) {
      sink.cell(value.toString());
    } else {
      sink.cell(value);
    }
  }

  private static Object fromNumber(long value, LogicalType logical) {
    String name = logical.getName();
    ChronoUnit unit =
        name.endsWith("millis")
            ? ChronoUnit.MILLIS
            : name.endsWith("micros") ? ChronoUnit.MICROS : ChronoUnit.NANOS;
    return switch (name) {
      case "date" -> LocalDate.ofEpochDay(value);
      case "time-millis", "time-micros" ->
          LocalTime.ofNanoOfDay(value * unit.getDuration().toNanos());
      case "timestamp-millis", "timestamp-micros", "timestamp-nanos" ->
          Instant.EPOCH.plus(value, unit);
      case "local-timestamp-millis", "local-timestamp-micros", "local-timestamp-nanos" ->
          LocalDateTime.ofInstant(Instant.EPOCH.plus(value, unit), ZoneOffset.UTC);
      default -> value;
    };
  }

  private static Object fromBytes(Object value, Schema schema, LogicalType logical) {
    ByteBuffer bytes =
        value instanceof GenericFixed fixed
            ? ByteBuffer.wrap(fixed.bytes())
            : ((ByteBuffer) value).duplicate();
    return switch (logical.getName()) {
      case "decimal" -> new Conversions.DecimalConversion().fromBytes(bytes, schema, logical);
      // Avro's conversion reads the whole backing array, so it gets an exact one.
      case "big-decimal" ->
          new Conversions.BigDecimalConversion()
              .fromBytes(ByteBuffer.allocate(bytes.remaining()).put(bytes).flip(), schema, logical);
      case "uuid" -> new UUID(bytes.getLong(), bytes.getLong());
      default -> bytes;
    };
  }
}
