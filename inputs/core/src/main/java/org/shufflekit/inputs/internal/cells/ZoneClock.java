package org.shufflekit.inputs.internal.cells;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.Arrays;

/** Converts between instants and one zone's local time, remembering the offset of each day. */
final class ZoneClock {
  static final int DAY = 86_400;

  private static final int SLOTS = 4096;
  private static final int CHANGING = Integer.MIN_VALUE;

  private final ZoneId zone;
  private final ZoneRules rules;
  private final boolean fixed;
  private final int fixedOffset;
  private final long[] days;
  private final int[] offsets;

  ZoneClock(ZoneId zone) {
    this.zone = zone;
    rules = zone.getRules();
    fixed = rules.isFixedOffset();
    fixedOffset = rules.getOffset(Instant.EPOCH).getTotalSeconds();
    days = new long[fixed ? 0 : SLOTS];
    offsets = new int[days.length];
    Arrays.fill(days, Long.MIN_VALUE);
  }

  /** The instant of a local time. A repeated time is the earlier; a skipped one moves forward. */
  long toEpochSecond(long localSecond) {
    int offset = fixed ? fixedOffset : steadyOffset(localSecond);
    if (offset != CHANGING) {
      return localSecond - offset;
    }
    return LocalDateTime.ofEpochSecond(localSecond, 0, ZoneOffset.UTC).atZone(zone).toEpochSecond();
  }

  long toLocalSecond(long epochSecond) {
    int offset = fixed ? fixedOffset : steadyOffset(epochSecond);
    if (offset == CHANGING) {
      offset = rules.getOffset(Instant.ofEpochSecond(epochSecond)).getTotalSeconds();
    }
    return epochSecond + offset;
  }

  /** The offset, if it holds from the day before to the day after: then it serves both ways. */
  private int steadyOffset(long second) {
    long day = Math.floorDiv(second, DAY);
    int slot = (int) day & (SLOTS - 1);
    if (days[slot] != day) {
      Instant before = Instant.ofEpochSecond((day - 1) * DAY);
      ZoneOffsetTransition next = rules.nextTransition(before);
      boolean steady = next == null || next.toEpochSecond() > (day + 2) * DAY;
      offsets[slot] = steady ? rules.getOffset(before).getTotalSeconds() : CHANGING;
      days[slot] = day;
    }
    return offsets[slot];
  }
}
