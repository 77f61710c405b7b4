package org.shufflekit.outputs.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.DecimalWritable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.outputs.OutputException;
import org.shufflekit.outputs.RawRow;

/** Takes keys and values of any supported class apart into the cells of one {@link CellSink}. */
final class CellDispatch {
  private final CellSink sink;
  private final ByteSink utf8 = new ByteSink();
  private final DecimalWritable decimal = new DecimalWritable();
  private final KeyCells keyCells = new KeyCells();
  private @Nullable DelimitedCells nested;
  private @Nullable AvroSupport avro;

  CellDispatch(CellSink sink) {
    this.sink = sink;
  }

  void writeAll(@Nullable Object value) throws IOException {
    if (value instanceof NullWritable) {
      return;
    }
    if (value instanceof CompositeKey key) {
      keyCells.write(key, sink);
    } else if (value instanceof Record record) {
      RecordCells.write(record, sink);
    } else if (!writeWritable(value) && !writeJavaValue(value)) {
      writeOther(value);
    }
  }

  void writeOne(@Nullable Object value) throws IOException {
    if (writeWritable(value) || writeJavaValue(value)) {
      return;
    }
    if (value instanceof Record || value instanceof CompositeKey || value instanceof List<?>) {
      if (nested == null) {
        nested = DelimitedCells.forNested(sink.zone());
      }
      utf8.clear();
      nested.appendRow(value, NullWritable.get(), utf8);
      sink.stringCell(utf8.bytes(), 0, utf8.length());
    } else {
      writeOther(value);
    }
  }

  /** The classes of hot paths, in a method small enough to be inlined. */
  private boolean writeWritable(@Nullable Object value) throws IOException {
    if (value instanceof RawRow row) {
      sink.rawCells(row.getBytes(), 0, row.getLength());
    } else if (value instanceof Text text) {
      sink.stringCell(text.getBytes(), 0, text.getLength());
    } else if (value instanceof LongWritable number) {
      sink.longCell(number.get());
    } else if (value instanceof DecimalWritable number) {
      sink.decimalCell(number);
    } else if (value instanceof IntWritable number) {
      sink.longCell(number.get());
    } else if (value instanceof DoubleWritable number) {
      sink.doubleCell(number.get());
    } else {
      return false;
    }
    return true;
  }

  private boolean writeJavaValue(@Nullable Object value) throws IOException {
    if (value == null) {
      sink.nullCell();
    } else if (value instanceof String string) {
      writeString(string);
    } else if (value instanceof Long
        || value instanceof Integer
        || value instanceof Short
        || value instanceof Byte) {
      sink.longCell(((Number) value).longValue());
    } else if (value instanceof LocalDate date) {
      sink.dateCell(date.toEpochDay());
    } else if (value instanceof Instant instant) {
      sink.timestampCell(instant.getEpochSecond(), instant.getNano());
    } else if (value instanceof Double number) {
      sink.doubleCell(number);
    } else if (value instanceof BigDecimal number) {
      decimal.set(number);
      sink.decimalCell(decimal);
    } else if (value instanceof LocalDateTime time) {
      Instant asIfUtc = time.toInstant(ZoneOffset.UTC);
      sink.localTimestampCell(asIfUtc.getEpochSecond(), asIfUtc.getNano());
    } else if (value instanceof LocalTime time) {
      sink.timeCell(time.toNanoOfDay());
    } else if (value instanceof Boolean truth) {
      sink.booleanCell(truth);
    } else if (value instanceof Float number) {
      sink.floatCell(number);
    } else if (value instanceof Enum<?> constant) {
      writeString(constant.name());
    } else {
      return false;
    }
    return true;
  }

  private void writeOther(@Nullable Object value) throws IOException {
    if (value == null || value instanceof NullWritable) {
      sink.nullCell();
    } else if (value instanceof List<?> list) {
      for (int i = 0; i < list.size(); i++) {
        writeOne(list.get(i));
      }
    } else if (value instanceof BytesWritable bytes) {
      sink.bytesCell(bytes.getBytes(), 0, bytes.getLength());
    } else if (value instanceof byte[] bytes) {
      sink.bytesCell(bytes, 0, bytes.length);
    } else if (value instanceof ByteBuffer buffer) {
      byte[] bytes = new byte[buffer.remaining()];
      buffer.get(buffer.position(), bytes);
      sink.bytesCell(bytes, 0, bytes.length);
    } else if (value instanceof FloatWritable number) {
      sink.floatCell(number.get());
    } else if (value instanceof BooleanWritable truth) {
      sink.booleanCell(truth.get());
    } else if (value instanceof OffsetDateTime time) {
      writeOne(time.toInstant());
    } else if (value instanceof ZonedDateTime time) {
      writeOne(time.toInstant());
    } else if (Kind.OF.get(value.getClass()) == Kind.AVRO) {
      if (avro == null) {
        avro = AvroSupport.load();
      }
      avro.writeCells(value, sink);
    } else if (Kind.OF.get(value.getClass()) == Kind.PRINTABLE) {
      writeString(value.toString());
    } else {
      throw new OutputException(
          "Cannot write a "
              + value.getClass().getTypeName()
              + " as a cell: it has no toString(). Write a record or a List of its fields");
    }
  }

  private void writeString(String string) throws IOException {
    int length = string.length();
    utf8.clear();
    byte[] bytes = utf8.reserve(length);
    int allChars = 0;
    for (int i = 0; i < length; i++) {
      char c = string.charAt(i);
      bytes[i] = (byte) c;
      allChars |= c;
    }
    if (allChars >= 0x80) {
      bytes = string.getBytes(UTF_8);
      length = bytes.length;
    }
    sink.stringCell(bytes, 0, length);
  }

  /** What can be done with a class that has no case of its own. */
  private enum Kind {
    AVRO,
    PRINTABLE,
    OPAQUE;

    static final ClassValue<Kind> OF =
        new ClassValue<>() {
          @Override
          protected Kind computeValue(Class<?> type) {
            // By name, since Avro may be missing here, or relocated.
            for (Class<?> c = type; c != null; c = c.getSuperclass()) {
              if (c.getName().contains(".apache.avro.")) {
                return AVRO;
              }
            }
            try {
              return type.getMethod("toString").getDeclaringClass() == Object.class
                  ? OPAQUE
                  : PRINTABLE;
            } catch (NoSuchMethodException e) {
              throw new LinkageError(e.getMessage(), e);
            }
          }
        };
  }
}
