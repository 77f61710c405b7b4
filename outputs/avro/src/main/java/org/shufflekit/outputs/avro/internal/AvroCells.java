package org.shufflekit.outputs.avro.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Locale;
import org.shufflekit.keys.DecimalWritable;
import org.shufflekit.keys.FieldType;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.outputs.OutputException;
import org.shufflekit.outputs.RowSchema;
import org.shufflekit.outputs.internal.CellSink;
import org.shufflekit.outputs.internal.TextCells;
import org.shufflekit.outputs.internal.TextRowEncoder;

/**
 * Appends cells in Avro's binary encoding. A cell of another type than its column is printed and
 * read as the column's type, so that Avro output holds what text output shows.
 */
public final class AvroCells extends CellSink {
  public static final String NANOS = "shufflekit.output.avro.nanos";

  private static final long NANOS_PER_SECOND = 1_000_000_000;
  private static final int NANOS_PER_MICRO = 1000;

  private final RowSchema.Column[] columns;
  private final ZoneId zone;
  private final int nanosPerTick;
  private final RowSplitter splitter;
  private final TextCells viaText;
  private ByteSink out = new ByteSink();
  private int next;

  public AvroCells(RowSchema schema, ZoneId zone, boolean nanos) {
    this.columns = schema.columns().toArray(new RowSchema.Column[0]);
    this.zone = zone;
    this.nanosPerTick = nanos ? 1 : NANOS_PER_MICRO;
    this.splitter = new RowSplitter(schema.delimiter());
    this.viaText =
        new TextCells(zone) {
          @Override
          protected void endCell(boolean anyText) throws IOException {
            int length = this.out.length();
            this.out.clear();
            AvroCells.this.stringCell(this.out.bytes(), 0, length);
          }
        };
  }

  public void beginRow(ByteSink out) {
    this.out = out;
    next = 0;
  }

  void endRow() throws OutputException {
    if (next < columns.length) {
      throw wrongCellCount(String.valueOf(next));
    }
  }

  @Override
  protected ZoneId zone() {
    return zone;
  }

  @Override
  public void nullCell() throws IOException {
    if (!column().nullable()) {
      throw refusal("null", "the column is not nullable");
    }
    out.write(0);
    next++;
  }

  @Override
  public void booleanCell(boolean value) throws IOException {
    if (take(FieldType.BOOLEAN)) {
      out.writeBoolean(value);
    } else {
      viaText.booleanCell(value);
    }
  }

  @Override
  public void longCell(long value) throws IOException {
    if (take(FieldType.LONG) || (value == (int) value && take(FieldType.INT))) {
      out.writeVarLong(value);
    } else if (take(FieldType.DECIMAL)) {
      writeCompactDecimal(value, 0);
    } else {
      viaText.longCell(value);
    }
  }

  @Override
  public void floatCell(float value) throws IOException {
    if (take(FieldType.FLOAT)) {
      out.writeInt(Integer.reverseBytes(Float.floatToRawIntBits(value)));
    } else {
      viaText.floatCell(value);
    }
  }

  @Override
  public void doubleCell(double value) throws IOException {
    if (take(FieldType.DOUBLE)) {
      out.writeLong(Long.reverseBytes(Double.doubleToRawLongBits(value)));
    } else {
      viaText.doubleCell(value);
    }
  }

  @Override
  public void decimalCell(DecimalWritable value) throws IOException {
    if (!take(FieldType.DECIMAL)) {
      viaText.decimalCell(value);
    } else if (value.isCompact()) {
      writeCompactDecimal(value.unscaled(), value.scale());
    } else {
      BigDecimal large = value.toBigDecimal();
      byte[] unscaled = large.unscaledValue().toByteArray();
      beginDecimal(unscaled.length, large.scale());
      out.write(unscaled);
      out.writeVarLong(large.scale());
    }
  }

  @Override
  public void stringCell(byte[] utf8, int offset, int length) throws IOException {
    if (take(FieldType.STRING) || take(FieldType.ENUM) || take(FieldType.RECORD)) {
      writeBytes(utf8, offset, length);
    } else if (length == 0) {
      nullCell();
    } else {
      writeParsed(new String(utf8, offset, length, UTF_8));
    }
  }

  @Override
  public void bytesCell(byte[] bytes, int offset, int length) throws IOException {
    if (take(FieldType.BYTES)) {
      writeBytes(bytes, offset, length);
    } else {
      viaText.bytesCell(bytes, offset, length);
    }
  }

  @Override
  public void dateCell(long epochDay) throws IOException {
    if (column().type() != FieldType.DATE) {
      viaText.dateCell(epochDay);
    } else if (epochDay == (int) epochDay) {
      beginValue();
      out.writeVarLong(epochDay);
    } else {
      throw refusal(LocalDate.ofEpochDay(epochDay), "it is out of Avro's range");
    }
  }

  @Override
  public void timeCell(long nanoOfDay) throws IOException {
    if (column().type() != FieldType.TIME) {
      viaText.timeCell(nanoOfDay);
    } else if (nanoOfDay % NANOS_PER_MICRO == 0) {
      beginValue();
      out.writeVarLong(nanoOfDay / NANOS_PER_MICRO);
    } else {
      throw refusal(
          LocalTime.ofNanoOfDay(nanoOfDay), "Avro keeps a time of day to the microsecond");
    }
  }

  @Override
  public void localTimestampCell(long epochSecond, int nano) throws IOException {
    if (column().type() == FieldType.LOCAL_TIMESTAMP) {
      writeTicks(epochSecond, nano);
    } else {
      viaText.localTimestampCell(epochSecond, nano);
    }
  }

  @Override
  public void timestampCell(long epochSecond, int nano) throws IOException {
    if (column().type() == FieldType.TIMESTAMP) {
      writeTicks(epochSecond, nano);
    } else {
      viaText.timestampCell(epochSecond, nano);
    }
  }

  @Override
  public void rawCells(byte[] utf8, int offset, int length) throws IOException {
    splitter.wrap(utf8, offset, length);
    while (splitter.hasNext()) {
      ByteSink cell = splitter.next();
      if (cell.length() == 0 && next == columns.length && !splitter.hasNext()) {
        return; // The row ends in a delimiter.
      }
      if (cell.length() == 0 && column().nullable()) {
        nullCell();
      } else {
        stringCell(cell.bytes(), 0, cell.length());
      }
    }
  }

  private RowSchema.Column column() throws OutputException {
    if (next == columns.length) {
      throw wrongCellCount("more than " + next);
    }
    return columns[next];
  }

  /** Starts the next column's value if the column has this type. */
  private boolean take(FieldType type) throws OutputException {
    if (column().type() != type) {
      return false;
    }
    beginValue();
    return true;
  }

  private void beginValue() {
    if (columns[next++].nullable()) {
      out.writeVarLong(1);
    }
  }

  private void writeParsed(String text) throws IOException {
    FieldType type = column().type();
    Object value;
    try {
      value = CellParser.parse(text, type, zone);
    } catch (IllegalArgumentException | ArithmeticException | DateTimeException e) {
      throw refusal("'" + text + "'", "it is not a valid " + type.name().toLowerCase(Locale.ROOT));
    }
    if (take(FieldType.UUID)) {
      byte[] canonical = value.toString().getBytes(UTF_8);
      writeBytes(canonical, 0, canonical.length);
    } else {
      cell(value);
    }
  }

  private void writeTicks(long epochSecond, int nano) throws OutputException {
    if (nano % nanosPerTick != 0) {
      throw refusal(
          Instant.ofEpochSecond(epochSecond, nano),
          "it is finer than a microsecond. Set " + NANOS + "=true");
    }
    long ticks;
    try {
      ticks =
          Math.addExact(
              Math.multiplyExact(epochSecond, NANOS_PER_SECOND / nanosPerTick),
              nano / nanosPerTick);
    } catch (ArithmeticException e) {
      throw refusal(Instant.ofEpochSecond(epochSecond, nano), "it is out of Avro's range");
    }
    beginValue();
    out.writeVarLong(ticks);
  }

  private void writeBytes(byte[] bytes, int offset, int length) {
    out.writeVarLong(length);
    out.write(bytes, offset, length);
  }

  private void writeCompactDecimal(long unscaled, int scale) {
    int width = (Long.SIZE - Long.numberOfLeadingZeros(unscaled ^ unscaled >> 63)) / Byte.SIZE + 1;
    beginDecimal(width, scale);
    for (int i = width - 1; i >= 0; i--) {
      out.write((int) (unscaled >> (Byte.SIZE * i)));
    }
    out.writeVarLong(scale);
  }

  /**
   * A big-decimal is bytes that hold, in Avro's encoding again, the unscaled bytes and the scale.
   */
  private void beginDecimal(int width, int scale) {
    out.writeVarLong((long) varLongSize(width) + width + varLongSize(scale));
    out.writeVarLong(width);
  }

  private static int varLongSize(long value) {
    return (Long.SIZE - Long.numberOfLeadingZeros(((value << 1) ^ (value >> 63)) | 1) + 6) / 7;
  }

  private OutputException refusal(Object value, String reason) {
    return new OutputException(
        "Cannot write " + value + " to column '" + columns[next].name() + "' as Avro: " + reason);
  }

  private OutputException wrongCellCount(String count) {
    return TextRowEncoder.wrongCellCount(
        count, Arrays.stream(columns).map(RowSchema.Column::name).toList());
  }
}
