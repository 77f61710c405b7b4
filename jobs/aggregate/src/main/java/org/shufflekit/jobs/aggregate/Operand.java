package org.shufflekit.jobs.aggregate;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.Row;
import org.shufflekit.keys.DecimalWritable;
import org.shufflekit.keys.FieldType;
import org.shufflekit.tables.Column;

/** Turns a column's cells into values that the aggregations take, and such a value back. */
final class Operand {
  private final int place;
  private final Column column;
  private final LongWritable integer = new LongWritable();
  private final DoubleWritable real = new DoubleWritable();

  Operand(int place, Column column) {
    this.place = place;
    this.column = column;
  }

  static boolean isFloating(FieldType type) {
    return type == FieldType.FLOAT || type == FieldType.DOUBLE;
  }

  static boolean isNumber(FieldType type) {
    return isFloating(type)
        || type == FieldType.INT
        || type == FieldType.LONG
        || type == FieldType.DECIMAL;
  }

  /** An enum goes by its position. UUIDs, and bytes in hexadecimal, order like their text. */
  static Class<?> classOf(FieldType type) {
    return switch (type) {
      case INT, LONG, ENUM -> LongWritable.class;
      case FLOAT, DOUBLE -> DoubleWritable.class;
      case DECIMAL -> DecimalWritable.class;
      case BOOLEAN -> Boolean.class;
      case DATE -> LocalDate.class;
      case TIME -> LocalTime.class;
      case LOCAL_TIMESTAMP -> LocalDateTime.class;
      case TIMESTAMP -> Instant.class;
      case STRING, UUID, BYTES, RECORD -> Text.class;
    };
  }

  /** The row's cell as a reused {@link #classOf}, or null. */
  @Nullable Object of(Row row) {
    if (row.isNull(place)) {
      return null;
    }
    return switch (column.type()) {
      case DECIMAL -> row.decimal(place);
      case INT, LONG -> integer(row.longValue(place));
      case ENUM -> integer(column.symbols().indexOf(row.string(place)));
      case FLOAT, DOUBLE -> {
        real.set(row.doubleValue(place));
        yield real;
      }
      case STRING, UUID, BYTES, RECORD -> row.text(place);
      case BOOLEAN, DATE, TIME, LOCAL_TIMESTAMP, TIMESTAMP -> row.get(place);
    };
  }

  /** The cell that a least or greatest value came from. */
  @Nullable Object cellOf(@Nullable Object value) {
    if (column.type() == FieldType.ENUM && value instanceof LongWritable position) {
      return column.symbols().get((int) position.get());
    } else if (column.type() == FieldType.FLOAT && value instanceof DoubleWritable widened) {
      return (float) widened.get();
    }
    return value;
  }

  private LongWritable integer(long value) {
    integer.set(value);
    return integer;
  }
}
