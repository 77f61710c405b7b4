package org.shufflekit.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;

class RecordKeyTest {
  enum Size {
    SMALL,
    LARGE {}
  }

  private record Inner(@IgnoreCase String name, @Descending @NullsFirst BigDecimal price) {}

  private record Primitives(boolean a, int b, @Descending long c, float d, double e) {}

  @SuppressWarnings("ArrayRecordComponent")
  private record References(
      Boolean a,
      Integer b,
      Long c,
      Float d,
      Double e,
      Text f,
      DecimalWritable g,
      byte[] h,
      Size i,
      UUID j,
      LocalDate k,
      LocalTime l,
      LocalDateTime m,
      Instant n,
      @Descending Inner o,
      Primitives p) {}

  private record Empty() {}

  private record WithList(String name, List<String> tags) {}

  private record Chain(int value, Chain next) {}

  @Test
  void aRecordHasTheBytesOfTheEqualCompositeKeyAndComesBack() {
    KeyCodec<References> codec = KeyCodec.of(References.class);
    References record =
        new References(
            true,
            -5,
            1L << 40,
            1.5f,
            -2.5,
            new Text("é"),
            new DecimalWritable(new BigDecimal("1.50")),
            new byte[] {0, 1},
            Size.LARGE,
            new UUID(1, -1),
            LocalDate.EPOCH,
            LocalTime.NOON,
            LocalDateTime.MAX,
            Instant.MIN,
            new Inner("Ann", new BigDecimal("2.0")),
            new Primitives(true, 1, 2, 3, 4));
    List<KeyField> fields = codec.schema().fields();
    CompositeKey key =
        new CompositeKey(codec.schema())
            .add(true)
            .add(-5)
            .add(1L << 40)
            .add(1.5f)
            .add(-2.5)
            .add("é")
            .add(new BigDecimal("1.50"))
            .add(new byte[] {0, 1})
            .add(Size.LARGE)
            .add(new UUID(1, -1))
            .add(LocalDate.EPOCH)
            .add(LocalTime.NOON)
            .add(LocalDateTime.MAX)
            .add(Instant.MIN)
            .add(new CompositeKey(fields.get(14).nested()).add("Ann").add(new BigDecimal("2.0")))
            .add(
                new CompositeKey(fields.get(15).nested()).add(true).add(1).add(2).add(3f).add(4.0));

    assertThat(whole(codec.encode(record))).isEqualTo(whole(key.encoded()));
    assertThat(codec.encode(record).prefixLength(15)).isEqualTo(key.encoded().prefixLength(15));
    References back = EdgeValues.roundTrip(codec, record);
    assertThat(whole(codec.encode(back))).isEqualTo(whole(key.encoded()));
    assertThat(back.o()).isEqualTo(record.o());
    assertThat(back.p()).isEqualTo(record.p());
    assertThat(key.getEnum(8, Size.class)).isEqualTo(back.i());
  }

  private static byte[] whole(EncodedKey key) {
    return Arrays.copyOf(key.bytes(), key.orderedLength() + key.payloadLength());
  }

  @Test
  void annotationsBecomeTheSchema() {
    assertThat(KeyCodec.of(Inner.class).schema())
        .hasToString("(name string ignoring case nullable, price decimal descending nulls first)");
  }

  @Test
  void nullComponentsAndEmptyRecordsComeBack() {
    assertThat(EdgeValues.roundTrip(KeyCodec.of(Inner.class), new Inner(null, null)))
        .isEqualTo(new Inner(null, null));
    assertThat(EdgeValues.roundTrip(KeyCodec.of(Empty.class), new Empty())).isEqualTo(new Empty());
  }

  @Test
  void componentsThatCannotBeOrderedAreRefusedByName() {
    assertThatThrownBy(() -> KeyCodec.of(WithList.class))
        .hasMessageContaining("'tags'")
        .hasMessageContaining("java.util.List");
    assertThatThrownBy(() -> KeyCodec.of(Chain.class))
        .hasMessageContaining("'next'")
        .hasMessageContaining("contain itself");
  }
}
