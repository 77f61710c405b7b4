package org.shufflekit.keys;

import static java.lang.invoke.MethodType.methodType;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** For each type, values at the edges of its encoding, and their order worked out without it. */
final class EdgeValues {
  static final List<String> SYMBOLS =
      IntStream.range(0, 300).mapToObj(i -> "S" + (999 - i)).toList();
  static final KeySchema NESTED =
      KeySchema.builder().string("s").nullable().decimal("d").descending().build();

  private EdgeValues() {}

  static KeySchema.Builder addField(KeySchema.Builder builder, String name, FieldType type) {
    return switch (type) {
      case ENUM -> builder.enumeration(name, SYMBOLS);
      case RECORD -> builder.record(name, NESTED);
      default -> builder.field(name, type);
    };
  }

  static List<?> of(FieldType type) {
    return switch (type) {
      case BOOLEAN -> List.of(false, true);
      case INT -> longs().filter(v -> v == v.intValue()).map(Long::intValue).toList();
      case LONG -> longs().toList();
      case FLOAT ->
          Stream.concat(
                  doubles().map(Double::floatValue),
                  Stream.of(Float.MIN_VALUE, Float.MAX_VALUE, Float.intBitsToFloat(-1)))
              .toList();
      case DOUBLE -> doubles().toList();
      case DECIMAL -> decimals();
      case STRING ->
          List.of(
              "",
              "\0",
              "\0\0",
              "\1",
              "a",
              "a\0",
              "a\0b",
              "ab",
              "b",
              "\177",
              "\u0080",
              "é",
              "\uD7FF",
              "\uE000",
              "Ａ",
              "\uFFFF",
              "😀",
              "\uDBFF\uDFFF",
              "?",
              "\uFFFD",
              "1234567",
              "12345678",
              "123456789",
              "1234567é",
              "1234567812345678",
              "x".repeat(300));
      case BYTES ->
          Stream.of(
                  "",
                  "00",
                  "0000",
                  "0001",
                  "00ff",
                  "01",
                  "0100",
                  "0101",
                  "0102",
                  "02",
                  "7f",
                  "80",
                  "fe",
                  "ff",
                  "ff00",
                  "ffff",
                  "000102030405060708ff")
              .map(HexFormat.of()::parseHex)
              .toList();
      case ENUM -> Stream.of(0, 1, 127, 128, 255, 256, 299).map(SYMBOLS::get).toList();
      case UUID ->
          List.of(
              new UUID(0, 0),
              new UUID(0, 1),
              new UUID(0, -1),
              new UUID(Long.MAX_VALUE, 0),
              new UUID(Long.MIN_VALUE, 0),
              new UUID(-1, -1));
      case DATE ->
          Stream.concat(
                  Stream.of(LocalDate.MIN, LocalDate.MAX),
                  Stream.of(-257, -1, 0, 1, 65_535, 65_536).map(LocalDate::ofEpochDay))
              .toList();
      case TIME ->
          Stream.of(0, 1, 65_536, 86_399)
              .flatMap(s -> nanos().map(n -> LocalTime.ofSecondOfDay(s).withNano(n)))
              .toList();
      case LOCAL_TIMESTAMP ->
          Stream.concat(
                  Stream.of(LocalDateTime.MIN, LocalDateTime.MAX),
                  instants().map(i -> LocalDateTime.ofInstant(i, ZoneOffset.UTC)))
              .toList();
      case TIMESTAMP -> Stream.concat(Stream.of(Instant.MIN, Instant.MAX), instants()).toList();
      case RECORD ->
          List.of(
              nested(null, "1"),
              nested("", "1"),
              nested("a", "1.50"),
              nested("a", "1.5"),
              nested("a", "-2"),
              nested("ab", "0"));
    };
  }

  private static CompositeKey nested(String text, String decimal) {
    return add(new CompositeKey(NESTED), text).add(new BigDecimal(decimal));
  }

  private static Stream<Long> longs() {
    return Stream.of(0, 5, 7, 8, 16, 24, 31, 32, 40, 48, 56, 63)
        .map(bits -> 1L << bits)
        .flatMap(p -> Stream.of(p - 1, p, p + 1, -p - 1, -p, -p + 1));
  }

  private static Stream<Double> doubles() {
    return Stream.of(
            0.0,
            Double.MIN_VALUE,
            Double.MIN_NORMAL,
            0.1,
            1.0,
            Double.MAX_VALUE,
            Double.POSITIVE_INFINITY,
            Double.NaN,
            Double.longBitsToDouble(-1))
        .flatMap(v -> Stream.of(v, -v));
  }

  private static List<BigDecimal> decimals() {
    String values =
        "0 0.00 0E+5 1 1.0 1.00 1.01 1.1 9 10 99 100 1E+2 101 0.1 0.01 0.0099 0.001 1E-70 1E+38 1E+39"
            + " 1E+70 899999999999999999 900000000000000000 999999999999999999 1000000000000000000"
            + " 89999999999999999.9 9223372036854775807 9223372036854775808 1E+2147483647 1E-2147483647"
            + " 1.000000000000000000000000 1.000000000000000000000001 123456789012345678901234567890.5";
    return Stream.of(values.split(" ", -1))
        .map(BigDecimal::new)
        .flatMap(v -> Stream.of(v, v.negate()))
        .toList();
  }

  private static Stream<Integer> nanos() {
    return Stream.of(0, 1, 999_999, 1_000_000, 1_000_001, 128_000_000, 999_000_000, 999_999_999);
  }

  private static Stream<Instant> instants() {
    return Stream.of(-1L << 40, -1L, 0L, 1_696_161_600L, (1L << 32) - 1, 1L << 32)
        .flatMap(s -> nanos().map(n -> Instant.ofEpochSecond(s, n)));
  }

  @SuppressWarnings("unchecked") // The remaining types are Comparable to themselves.
  static int compare(FieldType type, Object a, Object b) {
    return switch (type) {
      case FLOAT, DOUBLE ->
          Double.compare(((Number) a).doubleValue() + 0.0, ((Number) b).doubleValue() + 0.0);
      case STRING ->
          Arrays.compare(((String) a).codePoints().toArray(), ((String) b).codePoints().toArray());
      case BYTES -> Arrays.compareUnsigned((byte[]) a, (byte[]) b);
      case ENUM -> SYMBOLS.indexOf((String) a) - SYMBOLS.indexOf((String) b);
      case UUID -> a.toString().compareTo(b.toString());
      case RECORD ->
          Comparator.comparing(
                  (CompositeKey k) -> (String) k.get(0),
                  Comparator.nullsLast(Comparator.naturalOrder()))
              .thenComparing(k -> k.getDecimal(1), Comparator.reverseOrder())
              .compare((CompositeKey) a, (CompositeKey) b);
      default -> ((Comparable<Object>) a).compareTo(b);
    };
  }

  /** Calls the overload that a user with this value would. */
  static CompositeKey add(CompositeKey key, Object value) {
    if (value == null) {
      return key.addNull();
    }
    Class<?> type =
        value instanceof Integer ? long.class : methodType(value.getClass()).unwrap().returnType();
    try {
      return (CompositeKey) CompositeKey.class.getMethod("add", type).invoke(key, value);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot add " + value, e);
    }
  }

  /** A form in which only values that are alike in every respect, such as scale, are equal. */
  static String exactly(Object value) {
    if (value instanceof Double || value instanceof Float) {
      return value.getClass() + " " + (((Number) value).doubleValue() + 0.0);
    }
    return value instanceof byte[] bytes
        ? Arrays.toString(bytes)
        : value == null ? "null" : value.getClass() + " " + value;
  }

  static byte[] ordered(EncodedKey key) {
    return Arrays.copyOf(key.bytes(), key.orderedLength());
  }

  /** Decodes from the middle of an array that ends where the key does. */
  static <K> K roundTrip(KeyCodec<K> codec, K key) {
    EncodedKey encoded = codec.encode(key);
    int length = encoded.orderedLength();
    byte[] bytes = new byte[3 + length + encoded.payloadLength()];
    System.arraycopy(encoded.bytes(), 0, bytes, 3, bytes.length - 3);
    return codec.decode(bytes, 3, length, 3 + length, encoded.payloadLength(), null);
  }

  /** A descending or ascending, nullable field of each type, then a field that ignores case. */
  static KeySchema everyType() {
    KeySchema.Builder builder = KeySchema.builder();
    for (FieldType type : FieldType.values()) {
      addField(builder, type + " up", type).nullsFirst();
      addField(builder, type + " down", type).descending().nullable();
    }
    return builder.string("any case").ignoreCase().build();
  }

  private static final Map<FieldType, List<?>> ALL =
      Stream.of(FieldType.values()).collect(Collectors.toMap(type -> type, EdgeValues::of));

  static CompositeKey randomKey(KeySchema schema, SplittableRandom random) {
    CompositeKey key = new CompositeKey(schema);
    for (KeyField field : schema.fields()) {
      List<?> values = ALL.get(field.type());
      add(
          key,
          field.nullable() && random.nextInt(8) == 0
              ? null
              : values.get(random.nextInt(values.size())));
    }
    return key;
  }
}
