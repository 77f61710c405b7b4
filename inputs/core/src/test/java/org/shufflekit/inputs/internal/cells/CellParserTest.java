package org.shufflekit.inputs.internal.cells;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.shufflekit.inputs.InputSettings;
import org.shufflekit.inputs.internal.Bytes;
import org.shufflekit.inputs.internal.ReadOptions;
import org.shufflekit.keys.FieldType;

class CellParserTest {
  private static CellParser parser(String... settings) {
    Configuration conf = new Configuration(false);
    for (int i = 0; i < settings.length; i += 2) {
      conf.set(settings[i], settings[i + 1]);
    }
    return new CellParser(ReadOptions.of(conf));
  }

  /** The value or the fault. Digits surround the cell, as they may in a chunk. */
  private static Object read(CellParser parser, FieldType type, String text) {
    byte[] bytes = ("7" + text + "7".repeat(Bytes.PADDING)).getBytes(UTF_8);
    CellValue value = new CellValue(type, false);
    Fault fault = parser.parse(bytes, 1, bytes.length - Bytes.PADDING, value);
    if (fault != null) {
      return fault;
    }
    return switch (type) {
      case DECIMAL -> value.decimal.toBigDecimal();
      case DOUBLE -> Double.valueOf(value.real);
      case TIMESTAMP -> Instant.ofEpochSecond(value.integer, value.nano);
      default -> Long.valueOf(value.integer);
    };
  }

  private static String random(SplittableRandom random, String alphabet, int most) {
    return random
        .ints(random.nextInt(1, most + 1), 0, alphabet.length())
        .mapToObj(i -> alphabet.substring(i, i + 1))
        .collect(Collectors.joining());
  }

  @Test
  void numbersAgreeWithBigDecimalOnAnyText() {
    SplittableRandom random = new SplittableRandom(1);
    CellParser parser = parser();
    for (int round = 0; round < 60_000; round++) {
      String text =
          round % 2 == 0
              ? random(random, "0123456789".repeat(2) + "..--+eE,/: é", 9)
              : (random.nextBoolean() ? "-" : "")
                  + random(random, "0123456789".repeat(3) + ".", 21);
      Object decimal = read(parser, FieldType.DECIMAL, text);
      Object whole = read(parser, FieldType.LONG, text);
      Object real = read(parser, FieldType.DOUBLE, text);
      if (!text.matches("[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?")) {
        assertThat(List.of(decimal, whole, real)).as(text).hasOnlyElementsOfType(Fault.class);
      } else if (decimal != Fault.TOO_MANY_DIGITS) {
        BigDecimal expected = new BigDecimal(text);
        double nearest = Double.parseDouble(text);
        assertThat(decimal).as(text).isEqualTo(expected);
        assertThat(whole).as(text).isEqualTo(asLong(expected));
        assertThat(real).isEqualTo(Double.isFinite(nearest) ? nearest : Fault.OUT_OF_RANGE);
      }
    }
  }

  private static Object asLong(BigDecimal value) {
    if (value.stripTrailingZeros().scale() > 0) {
      return Fault.NOT_WHOLE;
    }
    return value.toBigInteger().bitLength() > 63 ? Fault.OUT_OF_RANGE : value.longValue();
  }

  @Test
  void edgesOfTheTypesAreExact() {
    CellParser parser = parser();
    assertThat(read(parser, FieldType.LONG, "-9223372036854775808")).isEqualTo(Long.MIN_VALUE);
    assertThat(read(parser, FieldType.LONG, "9223372036854775808")).isEqualTo(Fault.OUT_OF_RANGE);
    assertThat(read(parser, FieldType.DECIMAL, "1e999")).isEqualTo(new BigDecimal("1e999"));
    for (String text : List.of("1e1000", "1e-1001", "0e99999999999999999999", "9".repeat(1001))) {
      assertThat(read(parser, FieldType.DECIMAL, text)).isEqualTo(Fault.TOO_MANY_DIGITS);
    }
    assertThat(read(parser, FieldType.DOUBLE, "NaN")).isEqualTo(Double.NaN);
    assertThat(read(parser, FieldType.DOUBLE, "-Infinity")).isEqualTo(Double.NEGATIVE_INFINITY);
    assertThat(read(parser, FieldType.DOUBLE, "0x1p3")).isEqualTo(Fault.NOT_A_NUMBER);
    assertThat(read(parser, FieldType.BOOLEAN, "TRUE")).isEqualTo(1L);
    assertThat(read(parser, FieldType.BOOLEAN, "maybe")).isEqualTo(Fault.NOT_A_BOOLEAN);
  }

  @Test
  void aDecimalCommaIsReadOnlyWhenAskedFor() {
    CellParser comma = parser(InputSettings.DECIMAL_COMMA, "true");
    assertThat(read(parser(), FieldType.DECIMAL, "1.234,5")).isEqualTo(Fault.COMMA_IN_NUMBER);
    assertThat(read(comma, FieldType.DECIMAL, "-1.234,5")).isEqualTo(new BigDecimal("-1234.5"));
    assertThat(read(comma, FieldType.DECIMAL, "1,234")).isEqualTo(new BigDecimal("1.234"));
    assertThat(read(comma, FieldType.LONG, "12.345.678")).isEqualTo(12_345_678L);
    for (String text : List.of("1.5", "0.123", "1234.567", "1.2345", "1,234.5")) {
      assertThat(read(comma, FieldType.DECIMAL, text)).isEqualTo(Fault.NOT_A_COMMA_NUMBER);
    }
  }

  @Test
  void spellingsOfOneInstantAgree() {
    for (String text :
        List.of(
            "2023-10-01 00:00:00",
            "2023-10-01T00:00:00.000",
            "2023/10/1 0:00",
            "2023-10-01",
            "1696118400",
            "1696118400000",
            "2023-10-01T00:00Z",
            "2023-10-01 00:00:00 UTC",
            "2023-10-01T08:00:00+08:00",
            "2023-09-30 18:30:00 -0530",
            "2023-10-01 02:00:00+02")) {
      assertThat(read(parser(), FieldType.TIMESTAMP, text))
          .as(text)
          .isEqualTo(Instant.parse("2023-10-01T00:00:00Z"));
    }
  }

  @Test
  void doubtfulAndImpossibleTimesAreRefused() {
    for (String text : List.of("01/10/2023", "20231001", "16961184000", "2023-10-01 1:00 PM")) {
      assertThat(read(parser(), FieldType.TIMESTAMP, text)).as(text).isEqualTo(Fault.NOT_A_TIME);
    }
    for (String text : List.of("2023-02-30 10:00:00", "2023-13-01", "2023-10-01 24:00:00")) {
      assertThat(read(parser(), FieldType.TIMESTAMP, text)).as(text).isEqualTo(Fault.NO_SUCH_TIME);
    }
    assertThat(read(parser(), FieldType.DATE, "2023-10-01 10:00")).isEqualTo(Fault.NOT_A_DATE);
  }

  @Test
  void timesAgreeWithJavaTimeAcrossClockChanges() {
    SplittableRandom random = new SplittableRandom(2);
    for (String id : List.of("UTC", "+05:45", "America/Sao_Paulo", "Pacific/Apia")) {
      ZoneId zone = ZoneId.of(id);
      CellParser parser = parser(InputSettings.ZONE, id);
      for (int round = 0; round < 10_000; round++) {
        Instant some = Instant.ofEpochSecond(random.nextLong(-2_000_000_000L, 2_000_000_000L));
        ZoneOffsetTransition change = zone.getRules().nextTransition(some);
        LocalDateTime local =
            (change == null ? some.atZone(zone).toLocalDateTime() : change.getDateTimeBefore())
                .plusSeconds(random.nextInt(-9000, 9000) * (round % 2 == 0 ? 1L : 40L))
                .withNano(round % 3 == 0 ? random.nextInt(1_000_000_000) : 0);
        ZonedDateTime expected = local.atZone(zone);
        assertThat(read(parser, FieldType.TIMESTAMP, local.toString()))
            .isEqualTo(expected.toInstant());
        assertThat(parser.epochDay(expected.toEpochSecond()))
            .isEqualTo(expected.toLocalDate().toEpochDay());
      }
    }
  }

  @Test
  void aDamagedTimeIsReadAsJavaTimeReadsItOrRefused() {
    SplittableRandom random = new SplittableRandom(3);
    CellParser parser = parser();
    for (int round = 0; round < 30_000; round++) {
      StringBuilder text = new StringBuilder("2024-02-29T23:59:59");
      for (int changes = random.nextInt(1, 4); changes > 0; changes--) {
        int at = random.nextInt(text.length());
        text.replace(at, at + 1, random(random, "00112233456789-:/;,é", 1));
      }
      Object read = read(parser, FieldType.TIMESTAMP, text.toString());
      try {
        assertThat(read).isEqualTo(LocalDateTime.parse(text).toInstant(ZoneOffset.UTC));
      } catch (DateTimeException e) {
        // Slashes in the date, and an offset in place of the seconds, are spellings of ours.
        if (text.charAt(4) != '/' && text.charAt(16) != '-') {
          assertThat(read).as("%s", text).isInstanceOf(Fault.class);
        }
      }
    }
  }

  @Test
  void aPatternIsStrictAndReplacesTheUsualSpellings() {
    CellParser parser =
        parser(InputSettings.TIME_FORMAT, "dd/MMM/yyyy[:HH:mm Z]", InputSettings.ZONE, "+01:00");
    assertThat(read(parser, FieldType.TIMESTAMP, "01/OCT/2023:12:00 -0200"))
        .isEqualTo(Instant.parse("2023-10-01T14:00:00Z"));
    assertThat(read(parser, FieldType.DATE, "02/Jan/1970")).isEqualTo(1L);
    assertThat(read(parser, FieldType.TIMESTAMP, "30/Feb/2023")).isEqualTo(Fault.NO_SUCH_TIME);
    assertThat(read(parser, FieldType.TIMESTAMP, "2023-10-01")).isEqualTo(Fault.NOT_IN_PATTERN);
    CellParser halfDay = parser(InputSettings.TIME_FORMAT, "yyyyMMdd hh:mm");
    assertThat(read(halfDay, FieldType.TIMESTAMP, "20231001 03:00"))
        .isEqualTo(Fault.NOT_IN_PATTERN);
  }
}
