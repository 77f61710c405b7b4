package org.shufflekit.inputs.internal.cells;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.Word;
import org.shufflekit.inputs.internal.Bytes;
import org.shufflekit.inputs.internal.ReadOptions;
import org.shufflekit.keys.FieldType;

/** Turns the text of a cell into a value of its column's type. One per task. */
public final class CellParser {
  /** The types that text can be read as. */
  public static final Set<FieldType> TYPES =
      Collections.unmodifiableSet(
          EnumSet.of(
              FieldType.STRING,
              FieldType.LONG,
              FieldType.DECIMAL,
              FieldType.DOUBLE,
              FieldType.BOOLEAN,
              FieldType.DATE,
              FieldType.TIMESTAMP));

  private static final Pattern NUMBER_LIKE =
      Pattern.compile("[-+(\\p{Sc} ]*+[.,]?[0-9][0-9.,'\\h]*+(?:[eE][-+]?[0-9]++)?[%)\\p{Sc}]?");
  private static final Pattern TIME_LIKE =
      Pattern.compile(
          "[0-9]{1,4}([-/. ])(?:[0-9]{1,2}|\\p{Alpha}{3,9})\\1[0-9]{1,4}(?:[ T:,].*)?"
              + "|\\p{Alpha}{3,9} [0-9]{1,2},? [0-9]{4}.*");
  private static final Word TRUE = Word.of("true");
  private static final Word FALSE = Word.of("false");

  private final NumberParser numbers;
  private final TimeParser times;

  public CellParser(ReadOptions options) {
    numbers = new NumberParser(options.decimalComma(), options.maxNumberDigits());
    times = new TimeParser(options.zone(), options.timeFormat());
  }

  public static FieldType checkType(String column, FieldType type) {
    if (!TYPES.contains(type)) {
      throw new IllegalArgumentException(
          "Cannot read column \"" + column + "\" as " + type + ". The types are " + TYPES);
    }
    return type;
  }

  /** Whether a person would take this for a number, in whatever convention. */
  public static boolean looksLikeNumber(String text) {
    return NUMBER_LIKE.matcher(text).matches();
  }

  /** Whether a person would take this for a date, in whatever convention. */
  public static boolean looksLikeTime(String text) {
    return TIME_LIKE.matcher(text).matches();
  }

  /** Parses a cell in an array that has {@link Bytes#PADDING}. Returns null on success. */
  public @Nullable Fault parse(byte[] bytes, int start, int end, CellValue into) {
    into.isNull = start == end;
    if (start == end) {
      return into.optional ? null : Fault.EMPTY;
    }
    return into.type == FieldType.STRING ? null : parseTyped(bytes, start, end, into);
  }

  /** As the other form, for the few cells that are looked at before reading. */
  public @Nullable Fault parse(String text, CellValue into) {
    byte[] bytes = text.getBytes(UTF_8);
    return parse(Arrays.copyOf(bytes, bytes.length + Bytes.PADDING), 0, bytes.length, into);
  }

  /** The day of an instant in the job's zone. */
  public long epochDay(long epochSecond) {
    return times.epochDay(epochSecond);
  }

  private @Nullable Fault parseTyped(byte[] bytes, int start, int end, CellValue into) {
    FieldType type = into.type;
    if (type == FieldType.DECIMAL) {
      return numbers.parseDecimal(bytes, start, end, into.decimal);
    }
    Fault fault;
    if (type == FieldType.LONG) {
      fault = numbers.parseLong(bytes, start, end);
      into.integer = numbers.longValue;
    } else if (type == FieldType.TIMESTAMP) {
      fault = times.parse(bytes, start, end);
      into.integer = times.epochSecond;
      into.nano = times.nano;
    } else if (type == FieldType.DATE) {
      fault = parseDate(bytes, start, end, into);
    } else if (type == FieldType.DOUBLE) {
      fault = numbers.parseDouble(bytes, start, end);
      into.real = numbers.doubleValue;
    } else {
      fault = parseBoolean(bytes, start, end - start, into);
    }
    return fault;
  }

  private @Nullable Fault parseDate(byte[] bytes, int start, int end, CellValue into) {
    Fault fault = times.parse(bytes, start, end);
    if (fault != null) {
      return fault;
    }
    into.integer = times.epochDay(times.epochSecond);
    return times.isDate() ? null : Fault.NOT_A_DATE;
  }

  private static @Nullable Fault parseBoolean(byte[] bytes, int start, int length, CellValue into) {
    boolean yes = TRUE.matches(bytes, start, length) || (length == 1 && bytes[start] == '1');
    boolean no = FALSE.matches(bytes, start, length) || (length == 1 && bytes[start] == '0');
    into.integer = yes ? 1 : 0;
    return yes || no ? null : Fault.NOT_A_BOOLEAN;
  }
}
