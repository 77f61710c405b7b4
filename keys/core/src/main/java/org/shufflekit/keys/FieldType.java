package org.shufflekit.keys;

/** The type of a key field. */
public enum FieldType {
  /** False, then true. */
  BOOLEAN,
  /** A 32-bit integer. It has the same bytes as the equal {@link #LONG}. */
  INT,
  /** A 64-bit integer. */
  LONG,
  /** A float, ordered like a {@link #DOUBLE}. */
  FLOAT,
  /** A double. Negative zero becomes zero, and NaN is the greatest value. */
  DOUBLE,
  /** An exact number of any precision, ordered by value: 1.0 equals 1.00. */
  DECIMAL,
  /** Unicode text, ordered by code point. */
  STRING,
  /** A byte string, ordered by unsigned bytes. */
  BYTES,
  /** One of a list of symbols, ordered by position in the list. */
  ENUM,
  /** A UUID, ordered like its text. */
  UUID,
  /** A {@link java.time.LocalDate}. */
  DATE,
  /** A {@link java.time.LocalTime}. */
  TIME,
  /** A {@link java.time.LocalDateTime}. */
  LOCAL_TIMESTAMP,
  /** An {@link java.time.Instant}. */
  TIMESTAMP,
  /** A nested record, ordered field by field. */
  RECORD
}
