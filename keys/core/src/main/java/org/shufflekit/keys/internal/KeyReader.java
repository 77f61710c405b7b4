package org.shufflekit.keys.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Locale;
import java.util.UUID;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.DecimalWritable;
import org.shufflekit.keys.EncodedKey;
import org.shufflekit.keys.FieldType;
import org.shufflekit.keys.KeyException;
import org.shufflekit.keys.KeyField;
import org.shufflekit.keys.KeySchema;

/**
 * Walks the fields of an encoded key by their tags, without boxing. Each read takes one field, and
 * gives a {@link KeyException} if that is corrupt or of another type. Reuse one reader per thread.
 */
public final class KeyReader {
  static final long MIN_EPOCH_DAY = LocalDate.MIN.toEpochDay();
  static final long MAX_EPOCH_DAY = LocalDate.MAX.toEpochDay();
  static final long MIN_EPOCH_SECOND = Instant.MIN.getEpochSecond();
  static final long MAX_EPOCH_SECOND = Instant.MAX.getEpochSecond();
  private static final int SECONDS_PER_DAY = 86_400;

  private final Payload payload = new Payload();
  private final ByteSink scratch = new ByteSink();
  private byte[] bytes = scratch.bytes();
  private int start;
  private int position;
  private int end;
  private boolean hasPayload;
  private int nanos;

  /** All ones inside an odd number of descending records. */
  private int outerMask;

  public KeyReader wrap(EncodedKey key) {
    int length = key.orderedLength();
    return wrap(key.bytes(), 0, length, key.bytes(), length, key.payloadLength());
  }

  public KeyReader wrap(
      byte[] bytes, int offset, int length, byte[] extra, int payloadOffset, int payloadLength) {
    this.bytes = bytes;
    start = offset;
    position = offset;
    end = offset + length;
    outerMask = 0;
    hasPayload = payloadLength > 0;
    if (hasPayload) {
      payload.wrap(extra, payloadOffset, payloadLength);
    }
    return this;
  }

  void seek(int offset) {
    position = start + offset;
  }

  /** Whether the key, or the nested record that is being read, has another field. */
  public boolean hasNext() {
    return position < end && Tags.ascending(bytes[position]) != Tags.END;
  }

  /** The next field's type, or null if its value is null. Every integer is a LONG. */
  public @Nullable FieldType type() {
    byte tag = tag();
    FieldType type = Tags.type(tag);
    if (type == null && !Tags.isNull(tag)) {
      throw KeyBytes.unknownTag(tag);
    }
    return type;
  }

  private byte tag() {
    if (position >= end) {
      throw KeyBytes.corrupt("it has too few fields");
    }
    return bytes[position];
  }

  public void skip() {
    tag();
    position = KeyBytes.skip(bytes, position, end);
  }

  /**
   * Checks that the next field has the declared type and direction, and takes it if it is null. Any
   * field may be null here, because the key of a subtotal has nulls for what was rolled up.
   */
  public boolean takeNull(KeyField field) {
    byte tag = tag();
    if (Tags.isNull(tag)) {
      position++;
      return true;
    }
    expect(field);
    return false;
  }

  /** Checks that the next field has the declared type and direction, and is not null. */
  public KeyReader expect(KeyField field) {
    if (!Tags.starts(tag(), field, outerMask)) {
      throw mismatch("key field '" + field + "'");
    }
    return this;
  }

  /** Checks the remaining fields against a schema, without decoding them. */
  public void expectAll(KeySchema schema) {
    for (KeyField field : schema.fields()) {
      if (takeNull(field)) {
        continue;
      }
      if (field.type() == FieldType.RECORD) {
        beginRecord();
        expectAll(field.nested());
        endRecord(field);
      } else {
        skip();
      }
    }
  }

  /** Checks that every field has been read. */
  public void expectEnd() {
    if (position != end) {
      throw KeyBytes.corrupt("it has more fields than its schema");
    }
  }

  private KeyException mismatch(String wanted) {
    FieldType type = type();
    String found = type == null ? "null" : type.name().toLowerCase(Locale.ROOT);
    String direction = type != null && Tags.mask(tag()) != outerMask ? " descending" : "";
    return new KeyException("Cannot read " + wanted + ": the key holds " + found + direction);
  }

  private int start(FieldType type) {
    if (Tags.type(tag()) != type) {
      throw mismatch("a field as " + type.name().toLowerCase(Locale.ROOT));
    }
    return position;
  }

  /** Moves past a field of the given type, and returns where it starts. */
  private int take(FieldType type) {
    int at = start(type);
    position = KeyBytes.skip(bytes, at, end);
    return at;
  }

  private long body(int at, int from, int width) {
    return Words.unsigned(bytes, at + 1 + from, width, Tags.mask(bytes[at]));
  }

  private static long inRange(long value, long min, long max, String what) {
    if (value < min || value > max) {
      throw new KeyException("Cannot read a key: " + value + " is out of range for " + what);
    }
    return value;
  }

  public boolean readBoolean() {
    return Tags.ascending(bytes[take(FieldType.BOOLEAN)]) == Tags.TRUE;
  }

  public long readLong() {
    int at = start(FieldType.LONG);
    position = KeyBytes.within(at + Tags.fixedLength(bytes[at]), end);
    return Numbers.readInteger(bytes, at);
  }

  public int readInt() {
    return (int) inRange(readLong(), Integer.MIN_VALUE, Integer.MAX_VALUE, "an int");
  }

  public float readFloat() {
    int bits = (int) body(take(FieldType.FLOAT), 0, 4);
    return Float.intBitsToFloat(bits ^ (~bits >> 31 | Integer.MIN_VALUE));
  }

  public double readDouble() {
    long bits = body(take(FieldType.DOUBLE), 0, 8);
    return Double.longBitsToDouble(bits ^ (~bits >> 63 | Long.MIN_VALUE));
  }

  public DecimalWritable readDecimal(DecimalWritable reuse) {
    int at = take(FieldType.DECIMAL);
    int note = hasPayload ? payload.note(at - start, FieldType.LONG) : -1;
    long scale = note < 0 ? Decimals.NATURAL_SCALE : Numbers.readInteger(payload.bytes(), note);
    Decimals.read(bytes, at, position, scale, reuse);
    return reuse;
  }

  public BigDecimal readBigDecimal() {
    return readDecimal(new DecimalWritable()).toBigDecimal();
  }

  /** Appends a string's UTF-8. For a derived field that is the original. */
  public void readUtf8(ByteSink out) {
    int at = start(FieldType.STRING);
    int note = hasPayload ? payload.note(at - start, FieldType.STRING) : -1;
    if (note < 0) {
      position = Strings.readUtf8(bytes, at, end, out);
    } else {
      skip();
      Strings.readUtf8(payload.bytes(), note, payload.end(), out);
    }
  }

  /** Returns a string's UTF-8 in a buffer that the next read may overwrite. */
  public ByteSink readUtf8() {
    scratch.clear();
    readUtf8(scratch);
    return scratch;
  }

  public String readString() {
    ByteSink utf8 = readUtf8();
    return new String(utf8.bytes(), 0, utf8.length(), UTF_8);
  }

  public Text readText(Text reuse) {
    ByteSink utf8 = readUtf8();
    reuse.set(utf8.bytes(), 0, utf8.length());
    return reuse;
  }

  public byte[] readBytes() {
    int at = take(FieldType.BYTES);
    scratch.clear();
    Strings.readBytes(bytes, at, position, scratch);
    return Arrays.copyOf(scratch.bytes(), scratch.length());
  }

  public UUID readUuid() {
    int at = take(FieldType.UUID);
    return new UUID(body(at, 0, 8), body(at, 8, 8));
  }

  /** Reads the position of an enum's symbol, which must be one of {@code symbols}. */
  public int readOrdinal(int symbols) {
    long ordinal = Numbers.readCount(Tags.ENUM, bytes, take(FieldType.ENUM));
    return (int) inRange(ordinal, 0, symbols - 1L, "the enum");
  }

  public long readEpochDay() {
    long day = Numbers.readCount(Tags.DATE, bytes, take(FieldType.DATE));
    return inRange(day, MIN_EPOCH_DAY, MAX_EPOCH_DAY, "a date");
  }

  public LocalDate readDate() {
    return LocalDate.ofEpochDay(readEpochDay());
  }

  /** Reads the seconds of a time of day or either kind of timestamp; then see {@link #nanos}. */
  public long readSeconds(FieldType type) {
    int at = take(type);
    int usual = Tags.usual(type);
    nanos =
        Numbers.readFraction(bytes, Numbers.skipCount(usual, bytes, at, end), Tags.mask(bytes[at]));
    long seconds = Numbers.readCount(usual, bytes, at);
    if (type == FieldType.TIMESTAMP) {
      return inRange(seconds, MIN_EPOCH_SECOND, MAX_EPOCH_SECOND, "a time");
    }
    long firstDay = type == FieldType.TIME ? 0 : MIN_EPOCH_DAY;
    long days = type == FieldType.TIME ? 1 : MAX_EPOCH_DAY + 1;
    return inRange(seconds, firstDay * SECONDS_PER_DAY, days * SECONDS_PER_DAY - 1, "a time");
  }

  /** The fraction that goes with the seconds last read. */
  public int nanos() {
    return nanos;
  }

  public LocalTime readTime() {
    return LocalTime.ofNanoOfDay(readSeconds(FieldType.TIME) * 1_000_000_000 + nanos);
  }

  public LocalDateTime readLocalTimestamp() {
    long seconds = readSeconds(FieldType.LOCAL_TIMESTAMP);
    return LocalDateTime.ofEpochSecond(seconds, nanos, ZoneOffset.UTC);
  }

  public Instant readTimestamp() {
    long seconds = readSeconds(FieldType.TIMESTAMP);
    return Instant.ofEpochSecond(seconds, nanos);
  }

  /** Steps into a nested record. Read while {@link #hasNext}, then call {@link #endRecord}. */
  public void beginRecord() {
    outerMask = Tags.mask(bytes[start(FieldType.RECORD)]);
    position++;
  }

  /** Steps out of a nested record. The field, if known, keeps the check of directions right. */
  public void endRecord(@Nullable KeyField field) {
    if (Tags.ascending(tag()) != Tags.END) {
      throw KeyBytes.corrupt("a nested record has more fields than its schema");
    }
    position++;
    outerMask ^= field != null && field.descending() ? -1 : 0;
  }

  /** Points a source at the bytes that were attached to the key. */
  public ByteSource attachment(ByteSource reuse) {
    if (!hasPayload) {
      payload.wrap(bytes, 0, 0);
    }
    int at = payload.attachment();
    return reuse.wrap(payload.bytes(), at, payload.end() - at);
  }

  void copyNested(ByteSink fields, ByteSink notes) {
    int at = take(FieldType.RECORD);
    copy(at + 1, position - 1, Tags.mask(bytes[at]), fields, notes);
  }

  void copyRest(int mask, ByteSink fields, ByteSink notes) {
    copy(position, end, mask, fields, notes);
  }

  private void copy(int from, int to, int mask, ByteSink fields, ByteSink notes) {
    if (hasPayload) {
      payload.copyNotes(from - start, to - start, fields.length() - (from - start), notes);
    }
    for (int i = from; i < to; i++) {
      fields.write(bytes[i] ^ mask);
    }
  }
}
