package org.shufflekit.inputs;

import java.nio.charset.Charset;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.shufflekit.inputs.internal.Delimiters;
import org.shufflekit.inputs.internal.cells.TimePattern;

/** The names of the settings of reading, and typed setters for those of a file's form. */
public final class InputSettings {
  /** One character, {@code tab} or {@code space}. By default it is judged from each file. */
  public static final String DELIMITER = "shufflekit.input.delimiter";

  /** Whether files have a header. By default, one with the layout's names is recognised. */
  public static final String HEADER = "shufflekit.input.header";

  /** Any character set of the JDK; UTF-8 by default. */
  public static final String ENCODING = "shufflekit.input.encoding";

  /** A {@link DateTimeFormatter} pattern that replaces the built-in spellings of times. */
  public static final String TIME_FORMAT = "shufflekit.input.time.format";

  /** The zone of times that have no offset, and of dates; UTC by default. */
  public static final String ZONE = "shufflekit.zone";

  /** Whether numbers are written like {@code 1.234,5}. */
  public static final String DECIMAL_COMMA = "shufflekit.input.decimal.comma";

  /** {@code fail}, the default, or {@code skip}. */
  public static final String BAD_RECORDS = "shufflekit.input.bad.records";

  /** Whether each file is read by one task, which is safe for line breaks inside quotes. */
  public static final String WHOLE_FILES = "shufflekit.input.whole.files";

  /** Whether small files share tasks. True by default, but for {@link LineInputFormat}. */
  public static final String PACK_FILES = "shufflekit.input.pack.files";

  /** The longest line or row in bytes; 8 MiB by default. */
  public static final String MAX_LINE_BYTES = "shufflekit.input.max.line.bytes";

  /** The most digits of a number once its exponent is written out; 1,000 by default. */
  public static final String MAX_NUMBER_DIGITS = "shufflekit.input.max.number.digits";

  /** The most bytes that a task reads to learn a bad row's line number; 8 GiB by default. */
  public static final String MAX_LINE_SEARCH_BYTES = "shufflekit.input.max.line.search.bytes";

  private InputSettings() {}

  /** Reads a delimiter as a user types it: one character, {@code tab} or {@code space}. */
  public static char parseDelimiter(String text) {
    return Delimiters.parse(text);
  }

  /** Sets {@link #DELIMITER}. */
  public static void setDelimiter(Configuration conf, char delimiter) {
    conf.set(DELIMITER, Delimiters.name(Delimiters.check(delimiter)));
  }

  /** Sets {@link #HEADER}. */
  public static void setHeader(Configuration conf, boolean header) {
    conf.setBoolean(HEADER, header);
  }

  /** Sets {@link #ENCODING}. */
  public static void setEncoding(Configuration conf, Charset encoding) {
    conf.set(ENCODING, encoding.name());
  }

  /** Sets {@link #TIME_FORMAT}, and refuses a pattern that is not valid. */
  public static void setTimeFormat(Configuration conf, String pattern) {
    TimePattern.check(pattern);
    conf.set(TIME_FORMAT, pattern);
  }

  /** Sets {@link #ZONE}. */
  public static void setZone(Configuration conf, ZoneId zone) {
    conf.set(ZONE, zone.getId());
  }

  /** Sets {@link #DECIMAL_COMMA}. */
  public static void setDecimalComma(Configuration conf, boolean decimalComma) {
    conf.setBoolean(DECIMAL_COMMA, decimalComma);
  }

  /** Sets {@link #BAD_RECORDS}. */
  public static void setBadRecords(Configuration conf, BadRecords policy) {
    conf.set(BAD_RECORDS, policy.name().toLowerCase(Locale.ROOT));
  }

  /** Sets {@link #WHOLE_FILES}. */
  public static void setWholeFiles(Configuration conf, boolean whole) {
    conf.setBoolean(WHOLE_FILES, whole);
  }
}
