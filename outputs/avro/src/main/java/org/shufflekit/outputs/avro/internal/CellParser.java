package org.shufflekit.outputs.avro.internal;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.HexFormat;
import java.util.UUID;
import org.shufflekit.keys.FieldType;

/** Reads a value back from the text that our own text output gives it. */
final class CellParser {
  private CellParser() {}

  /** Throws an unchecked exception if the text is not a value of the type. */
  static Object parse(String text, FieldType type, ZoneId zone) {
    return switch (type) {
      case BOOLEAN -> parseBoolean(text);
      case INT -> Math.toIntExact(parseLong(text));
      case LONG -> parseLong(text);
      case FLOAT -> Float.parseFloat(text);
      case DOUBLE -> Double.parseDouble(text);
      case DECIMAL -> new BigDecimal(text);
      case BYTES -> HexFormat.of().parseHex(text);
      case UUID -> UUID.fromString(text);
      case DATE -> LocalDate.parse(text);
      case TIME -> LocalTime.parse(text);
      case LOCAL_TIMESTAMP -> parseLocal(text);
      case TIMESTAMP -> parseLocal(text).atZone(zone).toInstant();
      case STRING, ENUM, RECORD -> text;
    };
  }

  private static long parseLong(String text) {
    return new BigDecimal(text).longValueExact();
  }

  private static boolean parseBoolean(String text) {
    if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
      throw new IllegalArgumentException(text);
    }
    return Boolean.parseBoolean(text);
  }

  private static LocalDateTime parseLocal(String text) {
    return LocalDateTime.parse(text.replace(' ', 'T'));
  }
}
