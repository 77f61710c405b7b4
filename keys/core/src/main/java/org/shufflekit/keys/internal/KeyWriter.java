package org.shufflekit.keys.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.UUID;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.DecimalWritable;
import org.shufflekit.keys.EncodedKey;
import org.shufflekit.keys.FieldType;
import org.shufflekit.keys.KeyException;
import org.shufflekit.keys.KeyField;

/**
 * Builds one key at a time, for all three key forms. The caller matches each method to its field's
 * type. What a method refuses leaves the key as it was.
 */
public final class KeyWriter implements EncodedKey {
  private final ByteSink ordered = new ByteSink();
  private final ByteSink payload = new ByteSink();
  private final boolean keepsNegativeZero;
  private @Nullable DecimalWritable decimal;

  /** At index n, the bytes taken by the first n top-level fields. */
  private int[] ends = new int[8];

  private int fields;
  private int depth;

  /** All ones inside an odd number of descending records. */
  private int outerMask;

  public KeyWriter() {
    this(false);
  }

  /** A writer that keeps negative zero is for values, which are never compared. */
  public KeyWriter(boolean keepsNegativeZero) {
    this.keepsNegativeZero = keepsNegativeZero;
  }

  public void clear() {
    ordered.clear();
    payload.clear();
    fields = 0;
    depth = 0;
    outerMask = 0;
  }

  public int fields() {
    return fields;
  }

  /** Puts the payload behind the ordered part, where {@link #bytes} promises it. */
  public EncodedKey finish() {
    int length = payload.length();
    if (length > 0) {
      System.arraycopy(payload.bytes(), 0, ordered.reserve(length), ordered.length(), length);
    }
    return this;
  }

  @Override
  public byte[] bytes() {
    return ordered.bytes();
  }

  @Override
  public int orderedLength() {
    return ordered.length();
  }

  @Override
  public int payloadLength() {
    return payload.length();
  }

  @Override
  public int prefixLength(int count) {
    if (count > fields) {
      throw KeyBytes.tooFewFields(count, fields);
    }
    return ends[count];
  }

  /** Whether a top-level field has a declared type and direction. */
  public boolean holds(int index, KeyField field) {
    return Tags.starts(ordered.bytes()[ends[index]], field, 0);
  }

  /** Points a reader at one top-level field and those after it. */
  public KeyReader open(int field, KeyReader reader) {
    reader.wrap(ordered.bytes(), 0, ordered.length(), payload.bytes(), 0, payload.length());
    reader.seek(ends[field]);
    return reader;
  }

  /** Becomes a copy of an encoded key, which must be made of whole fields. */
  public void set(byte[] bytes, int offset, int length, int payloadOffset, int payloadLength) {
    clear();
    ordered.write(bytes, offset, length);
    if (payloadLength > 0) {
      payload.write(bytes, payloadOffset, payloadLength);
    }
    noteFields(bytes, offset, offset + length);
  }

  /** Becomes the fields of the nested record at a reader's position. */
  public void setToNested(KeyReader source) {
    clear();
    source.copyNested(ordered, payload);
    noteFields(ordered.bytes(), 0, ordered.length());
  }

  private void noteFields(byte[] bytes, int start, int end) {
    int at = start;
    while (at < end) {
      at = KeyBytes.skip(bytes, at, end);
      noteEnd(at - start);
    }
  }

  private void noteEnd(int end) {
    if (++fields == ends.length) {
      ends = Arrays.copyOf(ends, 2 * fields);
    }
    ends[fields] = end;
  }

  private void endField() {
    if (depth == 0) {
      noteEnd(ordered.length());
    }
  }

  private int mask(KeyField field) {
    return field.descending() ? ~outerMask : outerMask;
  }

  public void writeNull(KeyField field) {
    if (!field.nullable()) {
      throw refusal(field, "null", "the field is not nullable");
    }
    ordered.write((field.nullsFirst() ? Tags.NULL_FIRST : Tags.NULL_LAST) ^ outerMask);
    endField();
  }

  public void writeBoolean(KeyField field, boolean value) {
    ordered.write((value ? Tags.TRUE : Tags.FALSE) ^ mask(field));
    endField();
  }

  public void writeLong(KeyField field, long value) {
    Numbers.writeInteger(value, mask(field), ordered);
    endField();
  }

  public void writeFloat(KeyField field, float value) {
    int bits = Float.floatToIntBits(keepsNegativeZero ? value : value + 0f);
    ordered.write(Tags.FLOAT ^ mask(field));
    ordered.writeInt(bits ^ (bits >> 31 | Integer.MIN_VALUE) ^ mask(field));
    endField();
  }

  public void writeDouble(KeyField field, double value) {
    long bits = Double.doubleToLongBits(keepsNegativeZero ? value : value + 0d);
    ordered.write(Tags.DOUBLE ^ mask(field));
    ordered.writeLong(bits ^ (bits >> 63 | Long.MIN_VALUE) ^ mask(field));
    endField();
  }

  public void writeDecimal(KeyField field, DecimalWritable value) {
    int offset = ordered.length();
    if (Decimals.write(value, mask(field), ordered) != value.scale()) {
      Payload.startNote(offset, payload);
      Numbers.writeInteger(value.scale(), 0, payload);
    }
    endField();
  }

  public void writeBigDecimal(KeyField field, BigDecimal value) {
    if (decimal == null) {
      decimal = new DecimalWritable();
    }
    decimal.set(value);
    writeDecimal(field, decimal);
  }

  public void writeString(KeyField field, String value) {
    if (field.derivation() != null) {
      writeDerived(field, value);
    } else if (!Strings.writeAscii(value, mask(field), ordered)) {
      writeUnicode(wellFormed(field, value), mask(field), ordered);
    }
    endField();
  }

  public void writeText(KeyField field, Text value) {
    writeUtf8(field, value.getBytes(), value.getLength());
  }

  public void writeUtf8(KeyField field, byte[] utf8, int length) {
    if (field.derivation() != null || !Strings.writeUtf8(utf8, 0, length, mask(field), ordered)) {
      writeDerived(field, wellFormed(field, utf8, length));
    }
    endField();
  }

  private void writeDerived(KeyField field, String original) {
    String derived =
        wellFormed(field, requireNonNull(field.derivation()).derive(wellFormed(field, original)));
    if (!derived.equals(original)) {
      Payload.startNote(ordered.length(), payload);
      writeUnicode(original, 0, payload);
    }
    writeUnicode(derived, mask(field), ordered);
  }

  private static void writeUnicode(String wellFormed, int mask, ByteSink out) {
    byte[] utf8 = wellFormed.getBytes(UTF_8);
    Strings.writeUtf8(utf8, 0, utf8.length, mask, out);
  }

  private static String wellFormed(KeyField field, String text) {
    int at = StrictUtf8.firstUnpaired(text);
    if (at >= 0) {
      String reason = "it has an unpaired surrogate, U+%04X, at index %d";
      throw refusal(field, "a string", reason.formatted((int) text.charAt(at), at));
    }
    return text;
  }

  private static String wellFormed(KeyField field, byte[] utf8, int length) {
    int at = StrictUtf8.firstInvalid(utf8, 0, length);
    if (at >= 0) {
      String reason = "byte 0x%02X at offset %d is not valid UTF-8";
      throw refusal(field, "text", reason.formatted(utf8[at], at));
    }
    return new String(utf8, 0, length, UTF_8);
  }

  public void writeBytes(KeyField field, byte[] value) {
    Strings.writeBytes(value, 0, value.length, mask(field), ordered);
    endField();
  }

  public void writeUuid(KeyField field, UUID value) {
    ordered.write(Tags.UUID ^ mask(field));
    ordered.writeLong(value.getMostSignificantBits() ^ mask(field));
    ordered.writeLong(value.getLeastSignificantBits() ^ mask(field));
    endField();
  }

  public void writeSymbol(KeyField field, String symbol) {
    int ordinal = field.symbols().indexOf(symbol);
    if (ordinal < 0) {
      throw refusal(field, symbol, "its symbols are " + field.symbols());
    }
    writeOrdinal(field, ordinal);
  }

  public void writeOrdinal(KeyField field, int ordinal) {
    Numbers.writeCount(Tags.ENUM, ordinal, mask(field), ordered);
    endField();
  }

  public void writeEpochDay(KeyField field, long day) {
    if (day < KeyReader.MIN_EPOCH_DAY || day > KeyReader.MAX_EPOCH_DAY) {
      throw refusal(field, "epoch day " + day, "it is beyond the range of dates");
    }
    Numbers.writeCount(Tags.DATE, day, mask(field), ordered);
    endField();
  }

  @SuppressWarnings("JavaLocalTimeGetNano") // The seconds are taken too.
  public void writeTime(KeyField field, LocalTime value) {
    writeSeconds(field, FieldType.TIME, value.toSecondOfDay(), value.getNano());
  }

  @SuppressWarnings("JavaLocalDateTimeGetNano") // The seconds are taken too.
  public void writeLocalTimestamp(KeyField field, LocalDateTime value) {
    long seconds = value.toEpochSecond(ZoneOffset.UTC);
    writeSeconds(field, FieldType.LOCAL_TIMESTAMP, seconds, value.getNano());
  }

  public void writeTimestamp(KeyField field, Instant value) {
    writeSeconds(field, FieldType.TIMESTAMP, value.getEpochSecond(), value.getNano());
  }

  public void writeEpochSecond(KeyField field, long second, int nano) {
    if (second < KeyReader.MIN_EPOCH_SECOND
        || second > KeyReader.MAX_EPOCH_SECOND
        || nano < 0
        || nano > 999_999_999) {
      throw refusal(field, "second " + second + " and nano " + nano, "it is not an instant");
    }
    writeSeconds(field, FieldType.TIMESTAMP, second, nano);
  }

  /** Writes a time of day, or either kind of timestamp. */
  public void writeSeconds(KeyField field, FieldType type, long seconds, int nanos) {
    Numbers.writeCount(Tags.usual(type), seconds, mask(field), ordered);
    Numbers.writeFraction(nanos, mask(field), ordered);
    endField();
  }

  public void beginRecord(KeyField field) {
    outerMask = mask(field);
    ordered.write(Tags.RECORD ^ outerMask);
    depth++;
  }

  public void endRecord(KeyField field) {
    ordered.write(Tags.END ^ outerMask);
    outerMask = mask(field);
    depth--;
    endField();
  }

  /** Writes all that is left in a reader as one nested record. */
  public void writeRecord(KeyField field, KeyReader nested) {
    beginRecord(field);
    nested.copyRest(outerMask, ordered, payload);
    endRecord(field);
  }

  /** After the last field: returns the sink for bytes that travel with the key. */
  public ByteSink attach() {
    payload.write(Tags.END);
    return payload;
  }

  /** The error for a value that a field cannot take. */
  public static KeyException refusal(KeyField field, String value, String reason) {
    return new KeyException(
        "Cannot put " + value + " in key field '" + field.name() + "': " + reason);
  }
}
