package org.shufflekit.inputs.internal.cells;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.internal.Bytes;
import org.shufflekit.keys.internal.Words;

/** Reads the spellings of a time from a padded array. Methods return null on success. */
final class TimeParser {
  private static final byte[] TEMPLATE = "0000-00-00 00:00:00".getBytes(US_ASCII);
  private static final long MONTH_TEMPLATE = Words.inside(TEMPLATE, 0);
  private static final long CLOCK_TEMPLATE = Words.inside(TEMPLATE, 11);

  /** Added to a word less its template, these carry into the high bit of each wrong byte. */
  private static final long MONTH_LIMITS = 0x7F76767F76767676L;

  private static final long CLOCK_LIMITS = 0x76767F76767F7676L;
  private static final int MONTH_SLOTS = 1024;
  private static final int NANO_DIGITS = 9;

  private final ZoneId zone;
  private final ZoneClock clock;
  private final @Nullable TimePattern pattern;

  /** The first day and the length of recent months, as java.time gave them. */
  private final int[] months = new int[MONTH_SLOTS];

  private final int[] firstDays = new int[MONTH_SLOTS];
  private final int[] lengths = new int[MONTH_SLOTS];

  /** The text that is being scanned for a less usual spelling. */
  private byte[] text = TEMPLATE;

  private int at;
  private int textEnd;

  long epochSecond;
  int nano;
  boolean hasTimeOfDay;

  TimeParser(ZoneId zone, @Nullable String format) {
    this.zone = zone;
    clock = new ZoneClock(zone);
    pattern = format == null ? null : new TimePattern(format);
  }

  @Nullable Fault parse(byte[] bytes, int start, int end) {
    if (pattern != null) {
      return pattern.parse(new String(bytes, start, end - start, UTF_8), this, zone);
    }
    if (end - start == TEMPLATE.length && parseUsual(bytes, start)) {
      return null;
    }
    long number = Digits.unsigned(bytes, start, end - start);
    return number >= 0 ? setEpoch(number, end - start) : scan(bytes, start, end);
  }

  /** Whether the last time has nothing in it but a day. */
  boolean isDate() {
    return !hasTimeOfDay || (nano == 0 && clock.toLocalSecond(epochSecond) % ZoneClock.DAY == 0);
  }

  long epochDay(long second) {
    return Math.floorDiv(clock.toLocalSecond(second), ZoneClock.DAY);
  }

  void set(long second, int nanoOfSecond, boolean timeOfDay) {
    epochSecond = second;
    nano = nanoOfSecond;
    hasTimeOfDay = timeOfDay;
  }

  /** Reads {@code yyyy-MM-dd HH:mm:ss}. On false, {@link #scan} finds out what is wrong. */
  private boolean parseUsual(byte[] bytes, int start) {
    long month = Words.inside(bytes, start) ^ MONTH_TEMPLATE;
    long time = Words.inside(bytes, start + 11) ^ CLOCK_TEMPLATE;
    long wrong = (month + MONTH_LIMITS) | month | (time + CLOCK_LIMITS) | time;
    if ((wrong & Words.HIGH_BITS) != 0
        || !Bytes.isDigit(bytes[start + 8])
        || !Bytes.isDigit(bytes[start + 9])
        || (bytes[start + 10] != ' ' && bytes[start + 10] != 'T')) {
      return false;
    }
    // Each byte becomes the two-digit number that starts at it.
    month = month * 10 + (month >>> 8);
    time = time * 10 + (time >>> 8);
    long local =
        localSecond(
            byteAt(month, 0) * 100 + byteAt(month, 2),
            byteAt(month, 5),
            (bytes[start + 8] - '0') * 10 + (bytes[start + 9] - '0'),
            secondOfDay(byteAt(time, 0), byteAt(time, 3), byteAt(time, 6)));
    if (local == Digits.NONE) {
      return false;
    }
    set(clock.toEpochSecond(local), 0, true);
    return true;
  }

  private static int byteAt(long word, int index) {
    return (int) (word >>> (8 * index)) & 0xFF;
  }

  private static int secondOfDay(int hour, int minute, int second) {
    return hour > 23 || minute > 59 || second > 59 ? -1 : hour * 3600 + minute * 60 + second;
  }

  private long localSecond(int year, int month, int day, int secondOfDay) {
    if (month < 1 || month > 12 || day < 1 || secondOfDay < 0) {
      return Digits.NONE;
    }
    int serial = year * 12 + month;
    int slot = serial & (MONTH_SLOTS - 1);
    if (months[slot] != serial) {
      LocalDate first = LocalDate.of(year, month, 1);
      months[slot] = serial;
      firstDays[slot] = (int) first.toEpochDay();
      lengths[slot] = first.lengthOfMonth();
    }
    return day > lengths[slot]
        ? Digits.NONE
        : (firstDays[slot] + day - 1L) * ZoneClock.DAY + secondOfDay;
  }

  private @Nullable Fault setEpoch(long number, int digits) {
    if (digits == 9 || digits == 10) {
      set(number, 0, true);
    } else if (digits == 12 || digits == 13) {
      set(number / 1000, (int) (number % 1000) * 1_000_000, true);
    } else {
      return Fault.NOT_A_TIME;
    }
    return null;
  }

  private @Nullable Fault scan(byte[] bytes, int start, int end) {
    text = bytes;
    at = start;
    textEnd = end;
    int year = number(4, 4);
    char separator = at < end && bytes[at] == '/' ? '/' : '-';
    int month = take(separator) ? number(1, 2) : -1;
    int day = take(separator) ? number(1, 2) : -1;
    if ((year | month | day) < 0) {
      return Fault.NOT_A_TIME;
    }
    nano = 0;
    hasTimeOfDay = at < end;
    int hour = 0;
    int minute = 0;
    int second = 0;
    if (hasTimeOfDay) {
      hour = take(' ') || take('T') || take('t') ? number(1, 2) : -1;
      minute = take(':') ? number(2, 2) : -1;
      if (take(':')) {
        second = number(2, 2);
        nano = take('.') || take(',') ? fraction() : 0;
      }
    }
    if ((hour | minute | second | nano) < 0) {
      return Fault.NOT_A_TIME;
    }
    return place(localSecond(year, month, day, secondOfDay(hour, minute, second)));
  }

  /** Turns a local time into an instant, by the offset that follows it or else by the zone. */
  private @Nullable Fault place(long local) {
    if (local == Digits.NONE) {
      return Fault.NO_SUCH_TIME;
    }
    if (at == textEnd) {
      epochSecond = clock.toEpochSecond(local);
      return null;
    }
    take(' ');
    boolean utc = take('Z') || take('z') || take("UTC") || take("GMT");
    int sign = take('+') ? 1 : take('-') ? -1 : 0;
    int hours = sign == 0 ? 0 : number(2, 2);
    int minutes = sign != 0 && (take(':') || at < textEnd) ? number(2, 2) : 0;
    if (at != textEnd || (sign == 0 && !utc) || (hours | minutes) < 0) {
      return Fault.NOT_A_TIME;
    }
    if (minutes > 59 || hours * 60 + minutes > 18 * 60) {
      return Fault.NO_SUCH_TIME;
    }
    epochSecond = local - sign * (hours * 3600L + minutes * 60L);
    return null;
  }

  private int fraction() {
    int start = at;
    int value = number(1, NANO_DIGITS);
    for (int digits = at - start; digits < NANO_DIGITS; digits++) {
      value *= 10;
    }
    return value;
  }

  /** Takes up to {@code most} digits, and returns -1 if there are too few. */
  private int number(int least, int most) {
    int start = at;
    int value = 0;
    while (at < textEnd && at - start < most && Bytes.isDigit(text[at])) {
      value = value * 10 + (text[at++] - '0');
    }
    return at - start < least ? -1 : value;
  }

  private boolean take(char expected) {
    boolean found = at < textEnd && text[at] == expected;
    at += found ? 1 : 0;
    return found;
  }

  private boolean take(String expected) {
    int start = at;
    for (int i = 0; i < expected.length(); i++) {
      if (!take(expected.charAt(i))) {
        at = start;
        return false;
      }
    }
    return true;
  }
}
