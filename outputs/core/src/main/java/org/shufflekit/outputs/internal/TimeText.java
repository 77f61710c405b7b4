package org.shufflekit.outputs.internal;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.Words;

/** Prints {@code yyyy-MM-dd}, {@code HH:mm:ss[.fraction]} and both together. */
final class TimeText {
  private static final int SECONDS_PER_DAY = 86_400;
  private static final int NANOS_PER_SECOND = 1_000_000_000;
  private static final long FIRST_DAY = LocalDate.of(1, 1, 1).toEpochDay();
  private static final long LAST_DAY = LocalDate.of(9999, 12, 31).toEpochDay();
  private static final long MARCH_OF_YEAR_ZERO = LocalDate.of(0, 3, 1).toEpochDay();

  private static final int REMEMBERED_DAYS = 1024;

  // Days repeat. Each slot is a day's yyyy-MM- and then the day with its dd below it; zero if
  // unused.
  private final long[] days = new long[2 * REMEMBERED_DAYS];
  private final ZoneRules rules;
  // The zone's offset holds from the first of these seconds to just before the second.
  private long offsetFrom;
  private long offsetUntil;
  private int offset;

  TimeText(ZoneId zone) {
    rules = zone.getRules();
  }

  void appendInstant(long epochSecond, int nano, ByteSink out) {
    if (epochSecond < offsetFrom || epochSecond >= offsetUntil) {
      findOffset(epochSecond);
    }
    appendLocal(epochSecond + offset, nano, out);
  }

  void appendLocal(long second, int nano, ByteSink out) {
    appendDate(Math.floorDiv(second, SECONDS_PER_DAY), out);
    out.write(' ');
    appendTime(Math.floorMod(second, SECONDS_PER_DAY), nano, out);
  }

  void appendDate(long epochDay, ByteSink out) {
    if (epochDay < FIRST_DAY || epochDay > LAST_DAY) {
      NumberText.appendAscii(LocalDate.ofEpochDay(epochDay).toString(), out);
      return;
    }
    int at = out.length();
    byte[] bytes = out.reserve(2 * Long.BYTES);
    int slot = 2 * ((int) epochDay & (REMEMBERED_DAYS - 1));
    if (days[slot] != 0 && days[slot + 1] >> Short.SIZE == epochDay) {
      Words.putLittle(bytes, at, days[slot]);
      Words.putLittle(bytes, at + Long.BYTES, days[slot + 1]);
    } else {
      putDate(epochDay, bytes, at);
      days[slot] = Words.inside(bytes, at);
      days[slot + 1] = (epochDay << Short.SIZE) | (bytes[at + 9] << Byte.SIZE) | bytes[at + 8];
    }
    out.setLength(at + 10);
  }

  private static void putDate(long epochDay, byte[] bytes, int at) {
    // Years that start in March end with their leap day. Counting in quarter days makes centuries
    // (146,097 quarters) and years (1,461) of equal length; five months have 153 days.
    int quarters = 4 * (int) (epochDay - MARCH_OF_YEAR_ZERO) + 3;
    int quartersOfCentury = quarters % 146_097 | 3;
    int dayOfYear = quartersOfCentury % 1461 / 4;
    int fifths = 5 * dayOfYear + 2;
    int month = fifths / 153 + 3;
    int year = quarters / 146_097 * 100 + quartersOfCentury / 1461 + (month > 12 ? 1 : 0);

    putPair(year / 100, bytes, at);
    putThreePairs(
        year % 100, month > 12 ? month - 12 : month, fifths % 153 / 5 + 1, '-', bytes, at + 2);
  }

  static void appendTime(long nanoOfDay, ByteSink out) {
    appendTime((int) (nanoOfDay / NANOS_PER_SECOND), (int) (nanoOfDay % NANOS_PER_SECOND), out);
  }

  private static void appendTime(int second, int nano, ByteSink out) {
    int at = out.length();
    putThreePairs(second / 3600, second / 60 % 60, second % 60, ':', out.reserve(8), at);
    out.setLength(at + 8);
    if (nano != 0) {
      // The extra leading digit keeps the fraction's zeros, and makes way for the point.
      NumberText.appendLong((long) NANOS_PER_SECOND + nano, out);
      byte[] bytes = out.bytes();
      bytes[at + 8] = '.';
      int end = out.length();
      while (bytes[end - 1] == '0') {
        end--;
      }
      out.setLength(end);
    }
  }

  private static void putThreePairs(int a, int b, int c, char separator, byte[] bytes, int at) {
    putPair(a, bytes, at);
    bytes[at + 2] = (byte) separator;
    putPair(b, bytes, at + 3);
    bytes[at + 5] = (byte) separator;
    putPair(c, bytes, at + 6);
  }

  private static void putPair(int value, byte[] bytes, int at) {
    bytes[at] = (byte) ('0' + value / 10);
    bytes[at + 1] = (byte) ('0' + value % 10);
  }

  private void findOffset(long epochSecond) {
    Instant instant = Instant.ofEpochSecond(epochSecond);
    ZoneOffsetTransition previous = rules.previousTransition(instant.plusNanos(1));
    ZoneOffsetTransition next = rules.nextTransition(instant);
    offset = rules.getOffset(instant).getTotalSeconds();
    offsetFrom = previous == null ? Long.MIN_VALUE : previous.toEpochSecond();
    offsetUntil = next == null ? Long.MAX_VALUE : next.toEpochSecond();
  }
}
