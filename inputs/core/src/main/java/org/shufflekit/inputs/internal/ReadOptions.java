package org.shufflekit.inputs.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.StringUtils;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.BadRecords;
import org.shufflekit.inputs.InputSettings;
import org.shufflekit.inputs.internal.cells.TimePattern;

/**
 * The settings of reading, checked. A null is a choice left to each file, or to the default.
 *
 * @param sampling whether the client is only looking at the input, so nothing is to be reported
 */
public record ReadOptions(
    @Nullable Character delimiter,
    @Nullable Boolean header,
    @Nullable Charset namedEncoding,
    @Nullable String timeFormat,
    ZoneId zone,
    boolean decimalComma,
    BadRecords badRecords,
    int maxLineBytes,
    int maxNumberDigits,
    long maxLineSearchBytes,
    boolean sampling) {
  public static final String SAMPLING = "shufflekit.sampling";

  public static ReadOptions of(Configuration conf) {
    return new ReadOptions(
        read(conf, InputSettings.DELIMITER, Delimiters::parse),
        read(conf, InputSettings.HEADER, ReadOptions::parseBoolean),
        read(conf, InputSettings.ENCODING, Charset::forName),
        read(conf, InputSettings.TIME_FORMAT, TimePattern::check),
        Objects.requireNonNullElse(read(conf, InputSettings.ZONE, ZoneId::of), ZoneOffset.UTC),
        flag(conf, InputSettings.DECIMAL_COMMA, false),
        Objects.requireNonNullElse(
            read(conf, InputSettings.BAD_RECORDS, ReadOptions::parsePolicy), BadRecords.FAIL),
        (int) limit(conf, InputSettings.MAX_LINE_BYTES, 8 << 20, 1 << 30),
        (int) limit(conf, InputSettings.MAX_NUMBER_DIGITS, 1000, 1 << 28),
        limit(conf, InputSettings.MAX_LINE_SEARCH_BYTES, 8L << 30, Long.MAX_VALUE),
        flag(conf, SAMPLING, false));
  }

  public Charset encoding() {
    return namedEncoding == null ? UTF_8 : namedEncoding;
  }

  public boolean headerDemanded() {
    return header != null && header;
  }

  public boolean headerDenied() {
    return header != null && !header;
  }

  /** Unlike Hadoop's own getter, refuses a value that is neither true nor false. */
  public static boolean flag(Configuration conf, String name, boolean otherwise) {
    return Objects.requireNonNullElse(read(conf, name, ReadOptions::parseBoolean), otherwise);
  }

  private static long limit(Configuration conf, String name, long otherwise, long most) {
    Long limit = read(conf, name, StringUtils.TraditionalBinaryPrefix::string2long);
    if (limit != null && (limit < 1 || limit > most)) {
      throw new IllegalArgumentException(
          "Invalid " + name + " " + limit + ": it must be from 1 to " + most);
    }
    return limit == null ? otherwise : limit;
  }

  private static <T> @Nullable T read(Configuration conf, String name, Function<String, T> parser) {
    String value = conf.getRaw(name);
    try {
      return value == null ? null : parser.apply(value);
    } catch (IllegalArgumentException | DateTimeException | IndexOutOfBoundsException e) {
      IllegalArgumentException invalid =
          new IllegalArgumentException("Invalid " + name + " \"" + value + "\"");
      // Not the cause, whose message would be shown in place of this one.
      invalid.addSuppressed(e);
      throw invalid;
    }
  }

  private static boolean parseBoolean(String value) {
    return switch (value.trim().toLowerCase(Locale.ROOT)) {
      case "true" -> true;
      case "false" -> false;
      default -> throw new IllegalArgumentException("Invalid boolean: " + value);
    };
  }

  private static BadRecords parsePolicy(String value) {
    return BadRecords.valueOf(value.trim().toUpperCase(Locale.ROOT));
  }
}
