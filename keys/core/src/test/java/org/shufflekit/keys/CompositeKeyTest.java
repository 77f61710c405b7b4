package org.shufflekit.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;

class CompositeKeyTest {
  private static final KeySchema USER = KeySchema.builder().string("user").int32("n").build();

  static final class Domain implements Derivation {
    @Override
    public String derive(String address) {
      return address.substring(address.indexOf('@') + 1);
    }
  }

  @Test
  void textAndStringGiveTheSameBytesAtEveryLength() {
    Text reused = new Text();
    for (String letter : List.of("a", "é", "\0", "😀")) {
      for (int length = 40; length >= 0; length--) {
        String value = "x".repeat(length) + letter;
        reused.set(value);
        CompositeKey key = new CompositeKey(USER).add(reused).add(1);
        assertThat(key).isEqualTo(new CompositeKey(USER).add(value).add(1));
        assertThat(key.getText(0, new Text())).isEqualTo(reused);
      }
    }
  }

  @Test
  void malformedTextIsRefusedRatherThanMerged() {
    CompositeKey key = new CompositeKey(USER);
    assertThatThrownBy(() -> key.add("a\uD800"))
        .hasMessage(
            "Cannot put a string in key field 'user': it has an unpaired surrogate, U+D800, at index 1");
    assertThatThrownBy(() -> key.add(new Text(new byte[] {'a', (byte) 0xFF})))
        .hasMessage(
            "Cannot put text in key field 'user': byte 0xFF at offset 1 is not valid UTF-8");
    assertThat(key.add("fine").add(1)).hasToString("(fine, 1)");
  }

  @Test
  void aFieldThatIgnoresCaseGroupsSpellingsAndKeepsEach() {
    KeySchema schema = KeySchema.builder().string("tag").ignoreCase().descending().build();
    KeyCodec<CompositeKey> codec = KeyCodec.of(schema);
    CompositeKey lower = new CompositeKey(schema).add("οδός hive");
    CompositeKey upper = new CompositeKey(schema).add(new Text("ΟΔΌΣ Hive"));
    assertThat(upper).isEqualTo(lower).hasSameHashCodeAs(lower);
    assertThat(EdgeValues.roundTrip(codec, upper).getString(0)).isEqualTo("ΟΔΌΣ Hive");
    assertThat(EdgeValues.roundTrip(codec, lower).getString(0)).isEqualTo("οδός hive");
    assertThat(codec.hasPayload()).isTrue();
    assertThat(KeyCodec.of(USER).hasPayload()).isFalse();
    assertThat(lower.clear().add("hive").encoded().payloadLength()).isZero();
  }

  @Test
  void aDerivedFieldAndAwkwardNamesSurviveTheConfiguration() {
    KeySchema schema =
        KeySchema.builder()
            .record("${user.name}, ", EdgeValues.everyType())
            .nullable()
            .string(" mail")
            .derivedBy(Domain.class)
            .build();
    Configuration conf = new Configuration(false);
    KeyCodec.of(schema).store(conf);
    KeySchema loaded = KeyCodec.load(conf).schema();
    assertThat(loaded).isEqualTo(schema);
    CompositeKey ann = new CompositeKey(loaded).addNull().add("ann@example.org");
    assertThat(ann).isEqualTo(new CompositeKey(schema).addNull().add("bob@example.org"));
    assertThat(ann.getString(1)).isEqualTo("ann@example.org");
  }

  @Test
  void valuesThatDoNotFitTheSchemaAreRefusedByFieldName() {
    assertThatThrownBy(() -> new CompositeKey(USER).add(1))
        .hasMessageContaining("'user'")
        .hasMessageContaining("STRING");
    assertThatThrownBy(() -> new CompositeKey(USER).addNull())
        .hasMessageContaining("'user': the field is not nullable");
    assertThatThrownBy(() -> new CompositeKey(USER).add("a").add(1L << 31))
        .hasMessageContaining("2147483648 in key field 'n'");
    assertThatThrownBy(() -> new CompositeKey(USER).add("a").add(1).add(2))
        .hasMessageContaining("clear() it first");
    assertThatThrownBy(() -> KeyCodec.of(USER).encode(new CompositeKey(USER).add("a")))
        .hasMessageContaining("'n' has not been added");
  }

  @Test
  void aCodecRefusesKeysOfAnotherSchema() {
    KeyCodec<CompositeKey> codec = KeyCodec.of(USER);
    KeySchema other = KeySchema.builder().string("user").int32("n").descending().build();
    assertThatThrownBy(() -> codec.encode(new CompositeKey(other).add("a").add(1)))
        .hasMessageContaining("n int descending");
    assertThatThrownBy(() -> codec.encode(new CompositeKey().add(1).add(1)))
        .hasMessageContaining("user string");
    assertThat(codec.encode(new CompositeKey().add("a").add(1)).orderedLength()).isEqualTo(4);
  }

  @Test
  @SuppressWarnings("unchecked")
  void aKeyOverOneMebibyteIsRefusedUntilTheSettingIsRaised() {
    CompositeKey atLimit = new CompositeKey(USER).add("x".repeat((1 << 20) - 3)).add(1);
    CompositeKey over = new CompositeKey(USER).add("x".repeat((1 << 20) - 2)).add(1);
    assertThat(KeyCodec.of(USER).encode(atLimit).orderedLength()).isEqualTo(1 << 20);
    assertThatThrownBy(() -> KeyCodec.of(USER).encode(over))
        .hasMessage(
            "Cannot use a key of 1048577 bytes: the limit is 1048576; raise it with shufflekit.key.max.bytes");
    Configuration conf = new Configuration(false);
    KeyCodec.of(USER).store(conf);
    conf.set(KeyCodec.MAX_KEY_BYTES, "2m");
    assertThat(EdgeValues.roundTrip((KeyCodec<CompositeKey>) KeyCodec.load(conf), over))
        .isEqualTo(over);
  }

  @Test
  void epochCountsEqualTheirDatesAndInstants() {
    assertThat(new CompositeKey().addEpochDay(-1).addEpochSecond(-1, 5))
        .isEqualTo(
            new CompositeKey().add(LocalDate.of(1969, 12, 31)).add(Instant.ofEpochSecond(-1, 5)));
    assertThatThrownBy(() -> new CompositeKey().addEpochSecond(0, -1))
        .hasMessageContaining("nano -1");
    assertThatThrownBy(() -> new CompositeKey().addEpochDay(Long.MAX_VALUE))
        .hasMessageContaining("range of dates");
  }

  @Test
  void aCopyOutlivesTheNextFill() {
    CompositeKey key = new CompositeKey().add("a").add(new BigDecimal("1.50"));
    CompositeKey copy = key.copy();
    key.clear().add("b");
    assertThat(copy).hasToString("(a, 1.50)");
  }

  @Test
  void schemasRefuseUnknownAndRepeatedNames() {
    assertThatThrownBy(() -> USER.indexOf("day"))
        .hasMessage("Cannot find key field 'day': the fields are user, n");
    assertThatThrownBy(() -> KeySchema.builder().string("a").int64("a"))
        .hasMessageContaining("'a' twice");
    assertThatThrownBy(() -> KeySchema.builder().int64("a").ignoreCase())
        .hasMessageContaining("'a long'");
  }

  @Test
  void aConfiguredClassThatIsNotACodecIsNotCreated() {
    Configuration conf = new Configuration(false);
    conf.set("shufflekit.key.codec", Configuration.class.getName());
    assertThatThrownBy(() -> KeyCodec.load(conf)).hasMessageContaining("is not a KeyCodec");
  }
}
