package org.shufflekit.keys.internal;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.UUID;
import org.shufflekit.keys.FieldType;
import org.shufflekit.keys.KeyField;

/** Writes and reads fields, other than nested records, as the JDK's own value classes. */
public final class BoxedFields {
  private BoxedFields() {}

  @SuppressWarnings("EnumOrdinal") // Enums sort by position.
  public static void write(KeyField field, Object value, KeyWriter out) {
    switch (field.type()) {
      case BOOLEAN -> out.writeBoolean(field, (Boolean) value);
      case INT -> out.writeLong(field, (Integer) value);
      case LONG -> out.writeLong(field, (Long) value);
      case FLOAT -> out.writeFloat(field, (Float) value);
      case DOUBLE -> out.writeDouble(field, (Double) value);
      case DECIMAL -> out.writeBigDecimal(field, (BigDecimal) value);
      case STRING -> out.writeString(field, (String) value);
      case BYTES -> out.writeBytes(field, (byte[]) value);
      case ENUM -> out.writeOrdinal(field, ((Enum<?>) value).ordinal());
      case UUID -> out.writeUuid(field, (UUID) value);
      case DATE -> out.writeEpochDay(field, ((LocalDate) value).toEpochDay());
      case TIME -> out.writeTime(field, (LocalTime) value);
      case LOCAL_TIMESTAMP -> out.writeLocalTimestamp(field, (LocalDateTime) value);
      case TIMESTAMP -> out.writeTimestamp(field, (Instant) value);
      case RECORD -> throw new IllegalArgumentException("Cannot unbox a nested record");
    }
  }

  /** Reads a field that is not null. An enum gives its position. */
  public static Object read(FieldType type, KeyReader in) {
    return switch (type) {
      case BOOLEAN -> in.readBoolean();
      case INT -> in.readInt();
      case LONG -> in.readLong();
      case FLOAT -> in.readFloat();
      case DOUBLE -> in.readDouble();
      case DECIMAL -> in.readBigDecimal();
      case STRING -> in.readString();
      case BYTES -> in.readBytes();
      case ENUM -> in.readOrdinal(Integer.MAX_VALUE);
      case UUID -> in.readUuid();
      case DATE -> in.readDate();
      case TIME -> in.readTime();
      case LOCAL_TIMESTAMP -> in.readLocalTimestamp();
      case TIMESTAMP -> in.readTimestamp();
      case RECORD -> throw new IllegalArgumentException("Cannot box a nested record");
    };
  }
}
