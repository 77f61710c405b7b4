package org.shufflekit.keys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.KeyBytes;
import org.shufflekit.keys.internal.KeyHashPartitioner;

/** Holds the code to docs/key-format.md, and to a file that the first version wrote. */
class KeyFormatTest {
  private static final HexFormat HEX = HexFormat.ofDelimiter(" ").withUpperCase();
  private static final java.nio.file.Path DOC = java.nio.file.Path.of("../../docs/key-format.md");

  private static List<Matcher> rows(String pattern) throws IOException {
    return Files.readAllLines(DOC).stream()
        .map(Pattern.compile(pattern)::matcher)
        .filter(Matcher::matches)
        .toList();
  }

  @Test
  void theDocumentedFieldsHaveTheDocumentedBytes() throws IOException {
    List<Matcher> rows =
        rows("\\| (\\w+)([a-z ]*) \\| `(.*)` \\| `([0-9A-F ]+)` \\|(?: `([0-9A-F ]+)`)? \\|");
    Set<FieldType> seen = new HashSet<>();
    for (Matcher row : rows) {
      FieldType type = FieldType.valueOf(row.group(1).toUpperCase(Locale.ROOT));
      seen.add(type);
      KeySchema.Builder builder = EdgeValues.addField(KeySchema.builder(), "f", type).nullable();
      builder = row.group(2).contains("descending") ? builder.descending() : builder;
      builder = row.group(2).contains("nulls first") ? builder.nullsFirst() : builder;
      builder = row.group(2).contains("ignoring case") ? builder.ignoreCase() : builder;
      EncodedKey key =
          EdgeValues.add(new CompositeKey(builder.build()), parse(type, row.group(3))).encoded();
      int length = key.orderedLength();
      assertThat(HEX.formatHex(key.bytes(), 0, length)).as(row.group()).isEqualTo(row.group(4));
      assertThat(HEX.formatHex(key.bytes(), length, length + key.payloadLength()))
          .as(row.group())
          .isEqualTo(Objects.toString(row.group(5), ""));
    }
    assertThat(seen).containsExactlyInAnyOrder(FieldType.values());
  }

  private static Object parse(FieldType type, String text) {
    if (text.equals("null")) {
      return null;
    }
    String[] parts = text.split(", ", -1);
    return switch (type) {
      case BOOLEAN -> Boolean.valueOf(text);
      case INT, LONG -> Long.valueOf(text);
      case FLOAT -> Float.valueOf(text);
      case DOUBLE -> Double.valueOf(text);
      case DECIMAL -> new BigDecimal(text);
      case STRING -> text.replace("\"", "");
      case BYTES -> HEX.parseHex(text);
      case ENUM -> EdgeValues.SYMBOLS.get(Integer.parseInt(text));
      case UUID -> UUID.fromString(text);
      case DATE -> LocalDate.parse(text);
      case TIME -> LocalTime.parse(text);
      case LOCAL_TIMESTAMP -> LocalDateTime.parse(text);
      case TIMESTAMP -> Instant.parse(text);
      case RECORD ->
          new CompositeKey(EdgeValues.NESTED)
              .add(parts[0].replace("\"", ""))
              .add(new BigDecimal(parts[1]));
    };
  }

  @Test
  void theDocumentedBytesHaveTheDocumentedHashes() throws IOException {
    List<Matcher> rows = rows("\\| `([0-9A-F ]+)` \\| `([0-9A-F]{16})` \\| (\\d+) \\|");
    assertThat(rows).hasSizeGreaterThan(3);
    for (Matcher row : rows) {
      byte[] bytes = HEX.parseHex(row.group(1));
      assertThat(HexFormat.of().withUpperCase().toHexDigits(KeyBytes.hash(bytes, 0, bytes.length)))
          .isEqualTo(row.group(2));
      CompositeKey key = new CompositeKey();
      key.refill(null, bytes, 0, bytes.length, 0, 0);
      assertThat(new KeyHashPartitioner<>().getPartition(key, "", 1000)).hasToString(row.group(3));
    }
  }

  @Test
  void serializedKeysHaveTheirFirstWordAfterOneByte() throws IOException {
    KeySchema folded = KeySchema.builder().string("name").ignoreCase().build();
    assertThat(serialized(new CompositeKey())).isEqualTo("00" + " 00".repeat(8));
    assertThat(serialized(new CompositeKey(folded).add("Ann")))
        .isEqualTo("0B 3A 62 6F 6F 00 00 00 00 06 10 3A 42 6F 6F 00");
    assertThat(serialized(new CompositeKey().add("a".repeat(61))))
        .isEqualTo("7E 3A" + " 62".repeat(61) + " 00");
    assertThat(serialized(new CompositeKey().add("a".repeat(62))))
        .isEqualTo("FF 3A" + " 62".repeat(7) + " 80 01 3A" + " 62".repeat(62) + " 00");
  }

  private static String serialized(CompositeKey key) throws IOException {
    ByteSink out = new ByteSink();
    key.write(out);
    return HEX.formatHex(out.bytes(), 0, out.length());
  }

  /** Each value in the file is the text of its key. Never regenerate it; add another file. */
  @Test
  void keysStoredByTheFirstVersionStillReadAndEncodeAlike() throws IOException {
    KeySchema schema = EdgeValues.everyType();
    CompositeKey key = new CompositeKey(schema);
    Text text = new Text();
    int count = 0;
    org.apache.hadoop.fs.Path file =
        new org.apache.hadoop.fs.Path("src/test/resources/keys-0.1.seq");
    try (SequenceFile.Reader reader =
        new SequenceFile.Reader(new Configuration(), SequenceFile.Reader.file(file))) {
      for (; reader.next(key, text); count++) {
        assertThat(key).hasToString(text.toString());
        CompositeKey again = new CompositeKey(schema);
        for (int i = 0; i < key.size(); i++) {
          EdgeValues.add(again, key.get(i));
        }
        assertThat(again).isEqualTo(key);
      }
    }
    assertThat(count).isEqualTo(40);
  }

  @Test
  void keysStayReadableAfterTheDocumentedSchemaChanges() {
    KeySchema before = KeySchema.builder().int32("a").enumeration("b", List.of("X")).build();
    KeySchema after =
        KeySchema.builder().int64("renamed").nullable().enumeration("b", List.of("X", "Y")).build();
    byte[] stored = EdgeValues.ordered(new CompositeKey(before).add(300).add("X").encoded());
    assertThat(KeyCodec.of(after).decode(stored, 0, stored.length, 0, 0, null))
        .hasToString("(300, X)")
        .isEqualTo(new CompositeKey(after).add(300).add("X"));
  }
}
