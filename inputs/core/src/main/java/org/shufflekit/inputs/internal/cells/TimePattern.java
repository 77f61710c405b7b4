package org.shufflekit.inputs.internal.cells;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads times in a pattern that the user gave. */
public final class TimePattern {
  private final DateTimeFormatter formatter;

  TimePattern(String pattern) {
    try {
      formatter =
          new DateTimeFormatterBuilder()
              .parseCaseInsensitive()
              .appendPattern(pattern)
              // Strict resolving needs an era for the letter y.
              .parseDefaulting(ChronoField.ERA, 1)
              .toFormatter(Locale.ENGLISH)
              .withResolverStyle(ResolverStyle.STRICT);
    } catch (IllegalArgumentException e) {
      IllegalArgumentException invalid =
          new IllegalArgumentException(
              "Invalid time format \"" + pattern + "\": " + e.getMessage());
      invalid.addSuppressed(e);
      throw invalid;
    }
  }

  /** Returns the pattern if it is valid. */
  public static String check(String pattern) {
    TimePattern unused = new TimePattern(pattern);
    return pattern;
  }

  @Nullable Fault parse(String text, TimeParser into, ZoneId defaultZone) {
    try {
      TemporalAccessor parsed = formatter.parse(text);
      LocalDate date = parsed.query(TemporalQueries.localDate());
      LocalTime time = parsed.query(TemporalQueries.localTime());
      // Such as "hh:mm" without AM or PM, which must not pass for midnight.
      boolean partOfTime =
          time == null
              && (parsed.isSupported(ChronoField.HOUR_OF_AMPM)
                  || parsed.isSupported(ChronoField.MINUTE_OF_HOUR));
      if (date == null || partOfTime) {
        return Fault.NOT_IN_PATTERN;
      }
      ZoneId zone = parsed.query(TemporalQueries.offset());
      if (zone == null) {
        zone = Objects.requireNonNullElse(parsed.query(TemporalQueries.zone()), defaultZone);
      }
      ZonedDateTime moment =
          time == null ? date.atStartOfDay(zone) : date.atTime(time).atZone(zone);
      into.set(moment.toEpochSecond(), moment.getNano(), time != null);
      return null;
    } catch (DateTimeException e) {
      return e.getCause() instanceof DateTimeException ? Fault.NO_SUCH_TIME : Fault.NOT_IN_PATTERN;
    }
  }
}
