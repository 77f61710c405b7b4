package org.shufflekit.keys.avro;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.avro.Conversions;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericFixed;
import org.shufflekit.keys.FieldType;
import org.shufflekit.keys.KeyException;
import org.shufflekit.keys.KeyField;
import org.shufflekit.keys.internal.KeyReader;
import org.shufflekit.keys.internal.KeyWriter;

/** Translates between Avro's underlying form of a field's logical type and the key's form. */
final class LogicalValues {
  private static final int NANOS_PER_SECOND = 1_000_000_000;
  private static final int SECONDS_PER_DAY = 86_400;
  private static final Pattern UUID_TEXT =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  /** Bounds the zeros that rescaling a corrupt decimal can add. */
  private static final int MAX_RESCALE = 1000;

  private final KeyField field;
  private final Schema schema;
  private final int unitsPerSecond;

  LogicalValues(KeyField field, Schema schema) {
    this.field = field;
    this.schema = schema;
    String name = AvroKeySchemas.logicalName(schema);
    unitsPerSecond =
        name.endsWith("millis") ? 1000 : name.endsWith("micros") ? 1_000_000 : NANOS_PER_SECOND;
  }

  void writeTime(Object raw, KeyWriter out) {
    long units = raw instanceof Integer small ? small.longValue() : (Long) raw;
    long seconds = Math.floorDiv(units, unitsPerSecond);
    if (field.type() == FieldType.TIME && (seconds < 0 || seconds >= SECONDS_PER_DAY)) {
      throw KeyWriter.refusal(field, raw.toString(), "it is not a time of day");
    }
    int nanos = Math.floorMod(units, unitsPerSecond) * (NANOS_PER_SECOND / unitsPerSecond);
    out.writeSeconds(field, field.type(), seconds, nanos);
  }

  Object readTime(KeyReader in) {
    long seconds = in.readSeconds(field.type());
    int nanosPerUnit = NANOS_PER_SECOND / unitsPerSecond;
    long units = seconds * unitsPerSecond + in.nanos() / nanosPerUnit;
    if (in.nanos() % nanosPerUnit != 0 || Math.floorDiv(units, unitsPerSecond) != seconds) {
      throw doesNotFit();
    } else if (schema.getType() == Schema.Type.INT) {
      return (int) units;
    }
    return units;
  }

  int readDate(KeyReader in) {
    long day = in.readEpochDay();
    if (day != (int) day) {
      throw doesNotFit();
    }
    return (int) day;
  }

  byte[] bytesOf(Object raw) {
    if (schema.getType() != Schema.Type.FIXED) {
      return remaining((ByteBuffer) raw);
    }
    byte[] bytes = ((GenericFixed) raw).bytes();
    if (bytes.length != schema.getFixedSize()) {
      throw KeyWriter.refusal(
          field, bytes.length + " bytes", "its size is " + schema.getFixedSize());
    }
    return bytes;
  }

  private static byte[] remaining(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.remaining()];
    buffer.get(buffer.position(), bytes);
    return bytes;
  }

  BigDecimal decimalOf(Object raw) {
    byte[] bytes = bytesOf(raw);
    return schema.getLogicalType() instanceof LogicalTypes.Decimal decimal
        ? new BigDecimal(new BigInteger(bytes), decimal.getScale())
        : new Conversions.BigDecimalConversion()
            .fromBytes(ByteBuffer.wrap(bytes), schema, schema.getLogicalType());
  }

  byte[] bytesOfDecimal(BigDecimal value) {
    if (!(schema.getLogicalType() instanceof LogicalTypes.Decimal decimal)) {
      return remaining(
          new Conversions.BigDecimalConversion().toBytes(value, schema, schema.getLogicalType()));
    }
    long added = (long) decimal.getScale() - value.scale();
    if (added > MAX_RESCALE
        || (added < 0 && value.stripTrailingZeros().scale() > decimal.getScale())) {
      throw doesNotFit();
    }
    byte[] digits = value.setScale(decimal.getScale()).unscaledValue().toByteArray();
    int padding = schema.getType() == Schema.Type.FIXED ? schema.getFixedSize() - digits.length : 0;
    if (padding <= 0) {
      return digits;
    }
    byte[] padded = new byte[padding + digits.length];
    Arrays.fill(padded, 0, padding, (byte) (digits[0] >> 7));
    System.arraycopy(digits, 0, padded, padding, digits.length);
    return padded;
  }

  UUID uuidOf(Object raw) {
    if (schema.getType() == Schema.Type.FIXED) {
      ByteBuffer bytes = ByteBuffer.wrap(bytesOf(raw));
      return new UUID(bytes.getLong(0), bytes.getLong(8));
    }
    // The JDK's parser also takes shortened forms, which would merge different strings.
    String text = ((CharSequence) raw).toString();
    if (!UUID_TEXT.matcher(text).matches()) {
      throw KeyWriter.refusal(field, "'" + text + "'", "it is not a UUID");
    }
    return UUID.fromString(text);
  }

  static byte[] bytesOfUuid(UUID uuid) {
    byte[] bytes = new byte[16];
    ByteBuffer.wrap(bytes)
        .putLong(uuid.getMostSignificantBits())
        .putLong(uuid.getLeastSignificantBits());
    return bytes;
  }

  KeyException doesNotFit() {
    return new KeyException(
        "Cannot read key field '" + field.name() + "': its value does not fit " + schema);
  }
}
