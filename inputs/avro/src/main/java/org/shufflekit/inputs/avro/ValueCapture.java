package org.shufflekit.inputs.avro;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.UUID;
import org.apache.avro.Schema;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.internal.cells.CellValue;
import org.shufflekit.keys.DecimalWritable;
import org.shufflekit.keys.FieldType;
import org.shufflekit.outputs.avro.internal.DatumCells;
import org.shufflekit.outputs.internal.CellSink;

/** Puts a field's value into a column, where that needs no detour through text. */
final class ValueCapture extends CellSink {
  private final CellValue value;
  private final FieldType type;
  private final ZoneId zone;
  private boolean taken;
  private @Nullable Object other;

  ValueCapture(CellValue value, ZoneId zone) {
    this.value = value;
    this.zone = zone;
    type = value.type;
  }

  /** Returns false if the value is of another type than the column's. */
  boolean take(@Nullable Object datum, Schema schema) throws IOException {
    value.isNull = false;
    other = null;
    taken = false;
    DatumCells.writeField(datum, schema, this);
    return taken || type == FieldType.STRING;
  }

  /** The value of a type that text does not have: bytes, a UUID, a time or a local timestamp. */
  @Nullable Object other() {
    return other;
  }

  @Override
  public void nullCell() {
    value.isNull = true;
    taken = true;
  }

  @Override
  public void booleanCell(boolean cell) {
    value.integer = cell ? 1 : 0;
    taken = type == FieldType.BOOLEAN;
  }

  @Override
  public void longCell(long cell) {
    value.integer = cell;
    value.real = (double) cell;
    value.decimal.set(cell);
    taken =
        type == FieldType.LONG
            || type == FieldType.DECIMAL
            || type == FieldType.DOUBLE
            || (type == FieldType.INT && cell == (int) cell);
  }

  @Override
  public void floatCell(float cell) {
    value.real = cell;
    taken = type == FieldType.FLOAT || type == FieldType.DOUBLE;
    if (type == FieldType.DECIMAL && Float.isFinite(cell)) {
      takeDecimal(new BigDecimal(Float.toString(cell)));
    }
  }

  @Override
  public void doubleCell(double cell) {
    value.real = cell;
    taken = type == FieldType.DOUBLE;
    if (type == FieldType.DECIMAL && Double.isFinite(cell)) {
      takeDecimal(BigDecimal.valueOf(cell));
    }
  }

  @Override
  public void decimalCell(DecimalWritable cell) {
    value.decimal.set(cell);
    taken = type == FieldType.DECIMAL;
  }

  @Override
  public void stringCell(byte[] utf8, int offset, int length) {
    // Avro has nulls of its own, so an empty string is a fault only where a value is required.
    value.isNull = length == 0 && !value.optional;
    taken = type == FieldType.ENUM;
    if (type == FieldType.UUID) {
      takeOther(FieldType.UUID, UUID.fromString(new String(utf8, offset, length, UTF_8)));
    }
  }

  @Override
  public void bytesCell(byte[] bytes, int offset, int length) {
    takeOther(FieldType.BYTES, Arrays.copyOfRange(bytes, offset, offset + length));
  }

  @Override
  public void dateCell(long epochDay) {
    value.integer = epochDay;
    taken = type == FieldType.DATE;
  }

  @Override
  public void timeCell(long nanoOfDay) {
    takeOther(FieldType.TIME, LocalTime.ofNanoOfDay(nanoOfDay));
  }

  @Override
  public void localTimestampCell(long epochSecond, int nano) {
    takeOther(
        FieldType.LOCAL_TIMESTAMP, LocalDateTime.ofEpochSecond(epochSecond, nano, ZoneOffset.UTC));
  }

  @Override
  public void timestampCell(long epochSecond, int nano) {
    value.integer = epochSecond;
    value.nano = nano;
    taken = type == FieldType.TIMESTAMP;
  }

  @Override
  public void rawCells(byte[] utf8, int offset, int length) {
    stringCell(utf8, offset, length);
  }

  @Override
  protected ZoneId zone() {
    return zone;
  }

  private void takeDecimal(BigDecimal number) {
    value.decimal.set(number);
    taken = true;
  }

  private void takeOther(FieldType itsType, Object cell) {
    taken = type == itsType;
    other = taken ? cell : null;
  }
}
