package org.shufflekit.keys;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.BoxedFields;
import org.shufflekit.keys.internal.KeyReader;
import org.shufflekit.keys.internal.KeyWriter;

/**
 * Writes and reads one component of a record key. Primitives have their own methods, so nothing is
 * boxed; other types share one, because each shape of method handle costs start-up time.
 */
record Component(KeyField field, Class<?> type, List<?> constants, @Nullable RecordShape nested) {
  private static final MethodHandles.Lookup LOOKUP = MethodHandles.lookup();

  static Component of(KeyField field, Class<?> type) {
    List<?> constants = type.isEnum() ? Arrays.asList(type.getEnumConstants()) : List.of();
    return new Component(field, type, constants, type.isRecord() ? RecordShape.of(type) : null);
  }

  private Class<?> erasedType() {
    return type.isPrimitive() ? type : Object.class;
  }

  /** (KeyWriter, erased type) void. */
  MethodHandle writer() throws ReflectiveOperationException {
    return LOOKUP.bind(this, "write", methodType(void.class, KeyWriter.class, erasedType()));
  }

  /** (KeyReader) erased type. */
  MethodHandle reader() throws ReflectiveOperationException {
    String name = erasedType().getSimpleName().toLowerCase(Locale.ROOT).concat("From");
    return LOOKUP.bind(this, name, methodType(erasedType(), KeyReader.class));
  }

  void write(KeyWriter out, boolean value) {
    out.writeBoolean(field, value);
  }

  void write(KeyWriter out, int value) {
    out.writeLong(field, value);
  }

  void write(KeyWriter out, long value) {
    out.writeLong(field, value);
  }

  void write(KeyWriter out, float value) {
    out.writeFloat(field, value);
  }

  void write(KeyWriter out, double value) {
    out.writeDouble(field, value);
  }

  void write(KeyWriter out, @Nullable Object value) {
    if (value == null) {
      out.writeNull(field);
    } else if (type == Text.class) {
      out.writeText(field, (Text) value);
    } else if (type == DecimalWritable.class) {
      out.writeDecimal(field, (DecimalWritable) value);
    } else if (nested != null) {
      out.beginRecord(field);
      nested.write(out, value);
      out.endRecord(field);
    } else {
      BoxedFields.write(field, value, out);
    }
  }

  boolean booleanFrom(KeyReader in) {
    return in.expect(field).readBoolean();
  }

  int intFrom(KeyReader in) {
    return in.expect(field).readInt();
  }

  long longFrom(KeyReader in) {
    return in.expect(field).readLong();
  }

  float floatFrom(KeyReader in) {
    return in.expect(field).readFloat();
  }

  double doubleFrom(KeyReader in) {
    return in.expect(field).readDouble();
  }

  @Nullable Object objectFrom(KeyReader in) {
    if (in.takeNull(field)) {
      return null;
    } else if (type == Text.class) {
      return in.readText(new Text());
    } else if (type == DecimalWritable.class) {
      return in.readDecimal(new DecimalWritable());
    } else if (field.type() == FieldType.ENUM) {
      return constants.get(in.readOrdinal(constants.size()));
    } else if (nested != null) {
      in.beginRecord();
      Object record = nested.read(in);
      in.endRecord(field);
      return record;
    }
    return BoxedFields.read(field.type(), in);
  }
}
