package org.shufflekit.keys;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.HexFormat;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.UUID;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.BoxedFields;
import org.shufflekit.keys.internal.KeyBytes;
import org.shufflekit.keys.internal.KeyReader;
import org.shufflekit.keys.internal.KeyWriter;
import org.shufflekit.keys.internal.SerializedKey;

/**
 * A mutable key that holds only its encoded bytes. A mapper keeps one, and for each record clears
 * it and adds the fields in order. A value that its field cannot take gives a {@link KeyException}.
 * Not safe to share between threads.
 *
 * <pre>{@code
 * CompositeKey key = new CompositeKey(KeySchema.builder().string("user").int64("visits").build());
 * key.clear().add("ann").add(3);
 * }</pre>
 *
 * <p>Fields are read by position, from 0, and need no schema: each starts with its type. Keys are
 * equal when their ordered parts are.
 */
public final class CompositeKey implements WritableComparable<CompositeKey> {
  private static final KeyField UNDECLARED =
      KeySchema.builder().string("(no schema)").nullable().build().field(0);

  static {
    WritableComparator.define(CompositeKey.class, new RawOrder());
  }

  private final KeyWriter writer = new KeyWriter();
  private @Nullable KeySchema schema;
  private @Nullable KeyReader reader;
  private @Nullable SerializedKey stored;

  /** Creates a key without a schema, as Hadoop does. Fields added to it ascend, with nulls last. */
  public CompositeKey() {}

  /** Creates an empty key whose fields are checked against a schema, and ordered as it says. */
  public CompositeKey(KeySchema schema) {
    this.schema = schema;
  }

  /** The key's schema, if it has one. */
  public @Nullable KeySchema schema() {
    return schema;
  }

  /** Removes all fields. */
  public CompositeKey clear() {
    writer.clear();
    return this;
  }

  /** Adds a null. */
  public CompositeKey addNull() {
    writer.writeNull(next());
    return this;
  }

  /** Adds a boolean. */
  public CompositeKey add(boolean value) {
    writer.writeBoolean(next(FieldType.BOOLEAN), value);
    return this;
  }

  /** Adds an int or a long. */
  public CompositeKey add(long value) {
    KeyField field = next();
    if (field.type() != FieldType.INT) {
      check(field, FieldType.LONG);
    } else if (value != (int) value) {
      throw KeyWriter.refusal(field, Long.toString(value), "it does not fit an int");
    }
    writer.writeLong(field, value);
    return this;
  }

  /** Adds a float, to a float or a double field. */
  public CompositeKey add(float value) {
    if (next().type() == FieldType.DOUBLE) {
      return add((double) value);
    }
    writer.writeFloat(next(FieldType.FLOAT), value);
    return this;
  }

  /** Adds a double. */
  public CompositeKey add(double value) {
    writer.writeDouble(next(FieldType.DOUBLE), value);
    return this;
  }

  /** Adds a decimal. */
  public CompositeKey add(DecimalWritable value) {
    writer.writeDecimal(next(FieldType.DECIMAL), value);
    return this;
  }

  /** Adds a decimal. */
  public CompositeKey add(BigDecimal value) {
    writer.writeBigDecimal(next(FieldType.DECIMAL), value);
    return this;
  }

  /** Adds a string, which must have no unpaired surrogate, or an enum's symbol. */
  public CompositeKey add(String value) {
    KeyField field = next();
    if (field.type() == FieldType.ENUM) {
      writer.writeSymbol(field, value);
    } else {
      writer.writeString(check(field, FieldType.STRING), value);
    }
    return this;
  }

  /** Adds a string, which must be valid UTF-8. */
  public CompositeKey add(Text value) {
    writer.writeText(next(FieldType.STRING), value);
    return this;
  }

  /** Adds a byte string. */
  public CompositeKey add(byte[] value) {
    writer.writeBytes(next(FieldType.BYTES), value);
    return this;
  }

  /** Adds an enum constant. */
  @SuppressWarnings("EnumOrdinal") // Enums sort by position.
  public CompositeKey add(Enum<?> value) {
    if (schema == null) {
      writer.writeOrdinal(UNDECLARED, value.ordinal());
    } else {
      writer.writeSymbol(next(FieldType.ENUM), value.name());
    }
    return this;
  }

  /** Adds a UUID. */
  public CompositeKey add(UUID value) {
    writer.writeUuid(next(FieldType.UUID), value);
    return this;
  }

  /** Adds a date. */
  public CompositeKey add(LocalDate value) {
    return addEpochDay(value.toEpochDay());
  }

  /** Adds a time of day. */
  public CompositeKey add(LocalTime value) {
    writer.writeTime(next(FieldType.TIME), value);
    return this;
  }

  /** Adds a local timestamp. */
  public CompositeKey add(LocalDateTime value) {
    writer.writeLocalTimestamp(next(FieldType.LOCAL_TIMESTAMP), value);
    return this;
  }

  /** Adds a timestamp. */
  public CompositeKey add(Instant value) {
    writer.writeTimestamp(next(FieldType.TIMESTAMP), value);
    return this;
  }

  /** Adds another key's fields as one nested record. */
  public CompositeKey add(CompositeKey nested) {
    KeyField field = next(FieldType.RECORD);
    if (schema != null) {
      nested.checkSchema(field.nested());
    }
    writer.writeRecord(field, nested.open(0));
    return this;
  }

  /** Adds a date, as days since 1970-01-01. */
  public CompositeKey addEpochDay(long day) {
    writer.writeEpochDay(next(FieldType.DATE), day);
    return this;
  }

  /** Adds a timestamp, as seconds since 1970-01-01T00:00Z and nanoseconds within the second. */
  public CompositeKey addEpochSecond(long second, int nano) {
    writer.writeEpochSecond(next(FieldType.TIMESTAMP), second, nano);
    return this;
  }

  private KeyField next() {
    if (schema == null) {
      return UNDECLARED;
    } else if (size() >= schema.size()) {
      throw new KeyException("Cannot add another field to key " + schema + ": clear() it first");
    }
    return schema.field(size());
  }

  private KeyField next(FieldType type) {
    return check(next(), type);
  }

  private KeyField check(KeyField field, FieldType type) {
    if (field.type() != type && schema != null) {
      throw KeyWriter.refusal(field, "a value of type " + type, "its type is " + field.type());
    }
    return field;
  }

  /** The number of fields that the key holds now. */
  public int size() {
    return writer.fields();
  }

  /** Whether a field is null. The typed getters refuse a null. */
  public boolean isNull(int index) {
    return at(index).type() == null;
  }

  /** Reads a boolean. */
  public boolean getBoolean(int index) {
    return at(index).readBoolean();
  }

  /** Reads an integer that fits an int. */
  public int getInt(int index) {
    return at(index).readInt();
  }

  /** Reads an int or a long. */
  public long getLong(int index) {
    return at(index).readLong();
  }

  /** Reads a float or a double. */
  public double getDouble(int index) {
    KeyReader field = at(index);
    return field.type() == FieldType.FLOAT ? field.readFloat() : field.readDouble();
  }

  /** Reads a decimal, with the scale that it had. */
  public BigDecimal getDecimal(int index) {
    return at(index).readBigDecimal();
  }

  /** Reads a decimal into {@code reuse}, and returns that. */
  public DecimalWritable getDecimal(int index, DecimalWritable reuse) {
    return at(index).readDecimal(reuse);
  }

  /** Reads a string. For a derived field that is the original. */
  public String getString(int index) {
    return at(index).readString();
  }

  /** Reads a string into {@code reuse}, and returns that. */
  public Text getText(int index, Text reuse) {
    return at(index).readText(reuse);
  }

  /** Reads an enum, as the constant of {@code type} at the same position. */
  public <E extends Enum<E>> E getEnum(int index, Class<E> type) {
    E[] constants = type.getEnumConstants();
    return constants[at(index).readOrdinal(constants.length)];
  }

  /** Reads a date. */
  public LocalDate getDate(int index) {
    return at(index).readDate();
  }

  /** Reads a timestamp. */
  public Instant getInstant(int index) {
    return at(index).readTimestamp();
  }

  /**
   * Reads any field: null, a boxed primitive, a {@code BigDecimal}, {@code String}, {@code byte[]},
   * {@code UUID} or {@code java.time} value, or a {@code CompositeKey} for a nested record. An enum
   * gives its symbol. Without a schema, an int gives a {@code Long} and an enum its position.
   */
  public @Nullable Object get(int index) {
    KeyReader in = at(index);
    FieldType type = in.type();
    if (type == null) {
      return null;
    }
    KeyField field = schema == null ? UNDECLARED : schema.field(index);
    if (type == FieldType.RECORD) {
      CompositeKey nested = schema == null ? new CompositeKey() : new CompositeKey(field.nested());
      nested.writer.setToNested(in);
      return nested;
    } else if (field.type() == FieldType.ENUM) {
      return field.symbols().get(in.readOrdinal(field.symbols().size()));
    }
    return BoxedFields.read(schema == null ? type : field.type(), in);
  }

  private KeyReader at(int index) {
    return open(Objects.checkIndex(index, size()));
  }

  private KeyReader open(int index) {
    if (reader == null) {
      reader = new KeyReader();
    }
    return writer.open(index, reader);
  }

  /** Returns an independent key, which stays as it is when Hadoop refills this one. */
  public CompositeKey copy() {
    CompositeKey copy = new CompositeKey();
    copy.schema = schema;
    int length = writer.finish().orderedLength();
    copy.writer.set(writer.bytes(), 0, length, length, writer.payloadLength());
    return copy;
  }

  /** The key's bytes, without a copy. Refuses a key that lacks some of its schema's fields. */
  public EncodedKey encoded() {
    if (schema != null && size() < schema.size()) {
      throw new KeyException(
          "Cannot use key " + this + ": field '" + next().name() + "' has not been added");
    }
    return writer.finish();
  }

  /** Refuses this key unless it was built for, or could have been built for, a schema. */
  void checkSchema(KeySchema expected) {
    if (schema != null && !schema.equals(expected)) {
      throw new KeyException("Cannot use a key of schema " + schema + " as one of " + expected);
    }
    checkFields(expected);
    for (int i = 0; schema == null && i < size(); i++) {
      KeyField field = expected.field(i);
      if (field.isDerived() || (isNull(i) && (!field.nullable() || field.nullsFirst()))) {
        throw new KeyException("Cannot fill key field '" + field + "' from a key with no schema");
      } else if (field.type() == FieldType.RECORD && get(i) instanceof CompositeKey nested) {
        nested.checkSchema(field.nested());
      }
    }
  }

  private void checkFields(KeySchema expected) {
    KeyReader fields = open(0);
    fields.expectAll(expected);
    fields.expectEnd();
  }

  void refill(
      @Nullable KeySchema schema,
      byte[] bytes,
      int offset,
      int length,
      int payloadOffset,
      int payloadLength) {
    this.schema = schema;
    writer.set(bytes, offset, length, payloadOffset, payloadLength);
    if (schema != null && !hasTagsOf(schema)) {
      checkFields(schema);
    }
  }

  /** A quick check that settles the usual key, which has no null and no nested record. */
  private boolean hasTagsOf(KeySchema expected) {
    boolean matches = size() == expected.size();
    for (int i = 0; matches && i < expected.size(); i++) {
      KeyField field = expected.field(i);
      matches = field.type() != FieldType.RECORD && writer.holds(i, field);
    }
    return matches;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    stored().write(encoded(), out);
  }

  /** Reads a key, and checks it against this key's schema if there is one. */
  @Override
  public void readFields(DataInput in) throws IOException {
    SerializedKey read = stored();
    read.read(in);
    int length = read.orderedLength();
    int start = SerializedKey.START;
    refill(schema, read.bytes(), start, length, start + length, read.payloadLength());
  }

  private SerializedKey stored() {
    if (stored == null) {
      stored = new SerializedKey();
    }
    return stored;
  }

  @Override
  public int compareTo(CompositeKey other) {
    KeyWriter that = other.writer;
    return KeyBytes.compare(
        writer.bytes(), 0, writer.orderedLength(), that.bytes(), 0, that.orderedLength());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CompositeKey that && compareTo(that) == 0;
  }

  /** The same in every JVM, so Hadoop's default partitioner may use it. */
  @Override
  public int hashCode() {
    return (int) KeyBytes.hash(writer.bytes(), 0, writer.orderedLength());
  }

  /** The fields, as in {@code (ann, 3)}. */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(", ", "(", ")");
    for (int i = 0; i < size(); i++) {
      Object value = get(i);
      text.add(value instanceof byte[] b ? HexFormat.of().formatHex(b) : String.valueOf(value));
    }
    return text.toString();
  }
}
