package org.shufflekit.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.shufflekit.keys.internal.ByteSink;

class CorruptKeyTest {
  private static final KeySchema SCHEMA = EdgeValues.everyType();

  record Visit(String user, @Descending long time, BigDecimal price, Place place) {}

  record Place(@IgnoreCase String name, Instant since) {}

  @Test
  void everyTruncationIsRefusedEvenThoughTheRestLiesRightBehindIt() throws IOException {
    SplittableRandom random = new SplittableRandom(3);
    KeyCodec<CompositeKey> codec = KeyCodec.of(SCHEMA);
    for (int round = 0; round < 5; round++) {
      CompositeKey key = EdgeValues.randomKey(SCHEMA, random);
      byte[] ordered = EdgeValues.ordered(key.encoded());
      for (int length = 0; length < ordered.length; length++) {
        int cut = length;
        assertThatThrownBy(() -> codec.decode(ordered, 0, cut, 0, 0, null))
            .isInstanceOf(KeyException.class);
      }
      ByteSink stored = new ByteSink();
      key.write(stored);
      assertThatThrownBy(() -> key.readFields(new DataInputStream(InputStream.nullInputStream())))
          .isInstanceOf(EOFException.class);
      for (int length = 1; length < stored.length(); length++) {
        DataInput in = new DataInputStream(new ByteArrayInputStream(stored.bytes(), 0, length));
        assertThatThrownBy(() -> new CompositeKey().readFields(in))
            .hasMessage("Invalid key: it is cut short");
      }
    }
  }

  @Test
  void damagedBytesGiveAValueOrOurErrorWhateverFollowsThem() {
    SplittableRandom random = new SplittableRandom(4);
    KeyCodec<Visit> visits = KeyCodec.of(Visit.class);
    Visit visit = new Visit("ann é", 300, new BigDecimal("1.50"), new Place("Oslo", Instant.MAX));
    int refused = 0;
    for (int round = 0; round < 6000; round++) {
      KeySchema schema =
          KeySchema.builder().field(SCHEMA.fields().get(random.nextInt(SCHEMA.size()))).build();
      EncodedKey key = EdgeValues.randomKey(schema, random).encoded();
      refused +=
          damage(KeyCodec.of(schema), key, random) + damage(visits, visits.encode(visit), random);
    }
    assertThat(refused).isBetween(3000, 11_000);
  }

  private static int damage(KeyCodec<?> codec, EncodedKey key, SplittableRandom random) {
    int size = key.orderedLength() + key.payloadLength();
    byte[] tight = Arrays.copyOf(key.bytes(), size);
    for (int hits = random.nextInt(1, 3); hits > 0; hits--) {
      tight[random.nextInt(size)] = (byte) random.nextInt();
    }
    byte[] padded = new byte[size + 16];
    random.nextBytes(padded);
    System.arraycopy(tight, 0, padded, 0, size);
    String outcome = outcome(codec, tight, key);
    assertThat(outcome(codec, padded, key)).isEqualTo(outcome);
    return outcome.startsWith("refused") ? 1 : 0;
  }

  private static String outcome(KeyCodec<?> codec, byte[] bytes, EncodedKey sizes) {
    int length = sizes.orderedLength();
    try {
      return codec.decode(bytes, 0, length, length, sizes.payloadLength(), null).toString();
    } catch (KeyException e) {
      return "refused: " + e.getMessage();
    }
  }

  @Test
  void randomBytesWithNoSchemaGiveAValueOrOurError() throws IOException {
    SplittableRandom random = new SplittableRandom(5);
    CompositeKey key = new CompositeKey();
    int read = 0;
    for (int round = 0; round < 20_000; round++) {
      byte[] start = new byte[random.nextInt(2, 12)];
      random.nextBytes(start);
      byte[] bytes = Arrays.copyOf(start, Math.max(start.length, 9));
      bytes[0] = round % 10 == 0 ? bytes[0] : (byte) (2 * (start.length - 1));
      try {
        key.readFields(new DataInputStream(new ByteArrayInputStream(bytes)));
        read += key.toString().isEmpty() ? 0 : 1;
      } catch (KeyException e) {
        assertThat(e.getMessage()).matches("(Invalid|Cannot) .*");
      }
    }
    assertThat(read).isPositive();
  }

  @Test
  void aStoredKeyWhoseFirstWordWouldMisleadASortIsRefused() throws IOException {
    for (String text : List.of("ann", "x".repeat(70))) {
      ByteSink stored = new ByteSink();
      new CompositeKey().add(text).write(stored);
      stored.bytes()[8]++;
      DataInput in = new DataInputStream(new ByteArrayInputStream(stored.bytes()));
      assertThatThrownBy(() -> new CompositeKey().readFields(in))
          .hasMessage("Invalid key: it would not sort as its fields do");
    }
  }

  @Test
  void aKeyOfAnotherSchemaIsRefusedByFieldName() {
    byte[] bytes = EdgeValues.ordered(new CompositeKey().add("ann").add(5).encoded());
    assertThatThrownBy(() -> KeyCodec.of(Visit.class).decode(bytes, 0, bytes.length, 0, 0, null))
        .hasMessage("Cannot read key field 'time long descending': the key holds long");
    KeySchema dated = KeySchema.builder().string("user").date("day").build();
    assertThatThrownBy(() -> KeyCodec.of(dated).decode(bytes, 0, bytes.length, 0, 0, null))
        .hasMessage("Cannot read key field 'day date': the key holds long");
    KeySchema shorter = KeySchema.builder().string("user").build();
    assertThatThrownBy(() -> KeyCodec.of(shorter).decode(bytes, 0, bytes.length, 0, 0, null))
        .hasMessage("Invalid key: it has more fields than its schema");
  }
}
