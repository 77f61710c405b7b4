package org.shufflekit.keys;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class KeyOrderTest {
  @ParameterizedTest
  @EnumSource(FieldType.class)
  void bytesOrderAllPairsOfEdgeValuesAsTheValuesDo(FieldType type) {
    List<Object> values = new ArrayList<>(EdgeValues.of(type));
    values.add(null);
    for (boolean descending : List.of(false, true)) {
      for (boolean nullsFirst : List.of(false, true)) {
        KeySchema schema = schema(type, descending, nullsFirst);
        Comparator<Object> order = (a, b) -> EdgeValues.compare(type, a, b);
        order = descending ? order.reversed() : order;
        order = nullsFirst ? Comparator.nullsFirst(order) : Comparator.nullsLast(order);
        // The second field runs against the first, and must count only on a tie.
        List<byte[]> lows = values.stream().map(v -> bytes(schema, v, Long.MIN_VALUE)).toList();
        List<byte[]> nulls = values.stream().map(v -> bytes(schema, v, null)).toList();
        for (int a = 0; a < values.size(); a++) {
          for (int b = 0; b < values.size(); b++) {
            boolean expected = order.compare(values.get(a), values.get(b)) <= 0;
            if (expected != (Arrays.compareUnsigned(lows.get(a), nulls.get(b)) < 0)) {
              throw new AssertionError(
                  schema + " misorders " + values.get(a) + " and " + values.get(b));
            }
          }
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource(FieldType.class)
  void edgeValuesComeBackAsTheyWere(FieldType type) {
    for (boolean descending : List.of(false, true)) {
      KeySchema schema = schema(type, descending, false);
      for (Object value : EdgeValues.of(type)) {
        CompositeKey key = EdgeValues.add(new CompositeKey(schema), value).add(7);
        CompositeKey back = EdgeValues.roundTrip(KeyCodec.of(schema), key);
        assertThat(EdgeValues.exactly(back.get(0))).isEqualTo(EdgeValues.exactly(value));
        assertThat(back.getLong(1)).isEqualTo(7);
        assertThat(back.encoded().prefixLength(1)).isEqualTo(key.encoded().prefixLength(1));
        assertThat(key.encoded().bytes()[0]).isNotIn((byte) 0, (byte) 0xFF);
      }
    }
  }

  @Test
  void randomKeysOfSeveralFieldsOrderFieldByField() {
    SplittableRandom random = new SplittableRandom(1);
    List<FieldType> types = List.of(FieldType.values());
    for (int round = 0; round < 200; round++) {
      KeySchema.Builder builder = KeySchema.builder();
      for (int i = 0; i < 3; i++) {
        EdgeValues.addField(builder, "f" + i, types.get(random.nextInt(types.size())));
        builder = random.nextBoolean() ? builder.descending() : builder;
      }
      KeySchema schema = builder.build();
      for (int pair = 0; pair < 30; pair++) {
        CompositeKey a = EdgeValues.randomKey(schema, random);
        CompositeKey b = EdgeValues.randomKey(schema, random);
        int expected = 0;
        for (int i = 0; i < 3 && expected == 0; i++) {
          KeyField field = schema.fields().get(i);
          expected =
              EdgeValues.compare(field.type(), a.get(i), b.get(i)) * (field.descending() ? -1 : 1);
        }
        assertThat(Integer.signum(a.compareTo(b))).isEqualTo(Integer.signum(expected));
      }
    }
  }

  @Test
  void randomDecimalsOrderByValueAndKeepTheirScale() {
    SplittableRandom random = new SplittableRandom(2);
    BigDecimal previous = BigDecimal.ZERO;
    for (int round = 0; round < 10_000; round++) {
      BigDecimal value =
          BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(-5, 22));
      CompositeKey key = new CompositeKey().add(value);
      assertThat(key.getDecimal(0)).isEqualTo(value);
      assertThat(key).isEqualTo(new CompositeKey().add(value.setScale(45)));
      assertThat(Integer.signum(key.compareTo(new CompositeKey().add(previous))))
          .isEqualTo(value.compareTo(previous));
      previous = value;
    }
  }

  private static KeySchema schema(FieldType type, boolean descending, boolean nullsFirst) {
    KeySchema.Builder builder = EdgeValues.addField(KeySchema.builder(), "value", type).nullable();
    builder = descending ? builder.descending() : builder;
    return (nullsFirst ? builder.nullsFirst() : builder).int64("next").nullable().build();
  }

  private static byte[] bytes(KeySchema schema, Object value, Long next) {
    return EdgeValues.ordered(
        EdgeValues.add(EdgeValues.add(new CompositeKey(schema), value), next).encoded());
  }
}
