package org.shufflekit.keys.avro;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.avro.util.ClassSecurityValidator;
import org.apache.avro.util.Utf8;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.junit.jupiter.api.Test;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.EncodedKey;
import org.shufflekit.keys.KeyCodec;
import org.shufflekit.keys.KeyException;
import org.shufflekit.keys.ValueCodec;
import org.shufflekit.keys.avro.generated.Sale;
import org.shufflekit.keys.internal.ByteSink;

class AvroKeyCodecTest {
  private static Schema schema(String fields) {
    return new Schema.Parser()
        .parse(("{'type':'record','name':'K','fields':[" + fields + "]}").replace('\'', '"'));
  }

  private static AvroKey<GenericRecord> key(Schema schema, Object... values) {
    GenericRecord record = new GenericData.Record(schema);
    for (int i = 0; i < values.length; i++) {
      record.put(i, values[i]);
    }
    return new AvroKey<>(record);
  }

  private static <K> byte[] ordered(KeyCodec<K> codec, K key) {
    EncodedKey encoded = codec.encode(key);
    return Arrays.copyOf(encoded.bytes(), encoded.orderedLength());
  }

  /** Decodes as a task would, with a codec loaded from the configuration. */
  @SuppressWarnings("unchecked")
  private static <K> K roundTrip(KeyCodec<K> codec, K key) {
    Configuration conf = new Configuration(false);
    codec.store(conf);
    EncodedKey encoded = codec.encode(key);
    int length = encoded.orderedLength();
    return ((KeyCodec<K>) KeyCodec.load(conf))
        .decode(encoded.bytes(), 0, length, length, encoded.payloadLength(), null);
  }

  @Test
  void everyFormGivesTheSameBytesAndPartitionInASecondJvmToo() throws Exception {
    List<String> here = ThreeForms.describe();
    assertThat(here).hasSize(4).containsOnly(here.get(0));
    Process jvm =
        new ProcessBuilder(
                System.getProperty("java.home") + "/bin/java",
                "-XX:TieredStopAtLevel=1",
                "-Duser.language=tr",
                "-Duser.timezone=Asia/Tokyo",
                "-cp",
                System.getProperty("java.class.path"),
                ThreeForms.class.getName())
            .redirectErrorStream(true)
            .start();
    assertThat(new String(jvm.getInputStream().readAllBytes(), UTF_8).lines())
        .containsSequence(here);
    assertThat(jvm.waitFor()).isZero();
  }

  @Test
  void generatedAndGenericRecordsComeBackWithTheirIgnoredFields() throws IOException {
    Sale sale = roundTrip(AvroKeys.of(Sale.class), new AvroKey<>(ThreeForms.generated())).datum();
    assertThat(sale).hasToString(ThreeForms.generated().toString());
    assertThat(sale.getPrice()).isEqualTo(new BigDecimal("-10.50"));
    assertThat(
            roundTrip(AvroKeys.of(Sale.getClassSchema()), new AvroKey<>(ThreeForms.generic()))
                .datum())
        .hasToString(ThreeForms.generic().toString());
  }

  @Test
  void eachAvroTypeHasTheBytesOfItsKeyFieldAndComesBack() {
    UUID uuid = new UUID(-1, 2);
    assertEncodes("'boolean'", true, new CompositeKey().add(true));
    assertEncodes("'long'", -5L, new CompositeKey().add(-5));
    assertEncodes("'float'", 1.5f, new CompositeKey().add(1.5f));
    assertEncodes("'double'", 1.5, new CompositeKey().add(1.5));
    assertEncodes(
        "{'type':'string','avro.java.string':'String'}", "é", new CompositeKey().add("é"));
    assertEncodes(
        "'bytes'",
        ByteBuffer.wrap(new byte[] {9, 0, -1}, 1, 2),
        new CompositeKey().add(new byte[] {0, -1}));
    assertEncodes(
        "{'type':'fixed','name':'F','size':1}",
        new byte[] {-1},
        new CompositeKey().add(new byte[] {-1}));
    assertEncodes(
        "{'type':'fixed','name':'F','size':3,'logicalType':'decimal','precision':5,'scale':1}",
        new byte[] {-1, -1, -2},
        new CompositeKey().add(new BigDecimal("-0.2")));
    assertEncodes(
        "{'type':'bytes','logicalType':'big-decimal'}",
        ByteBuffer.wrap(new byte[] {2, 15, 2}),
        new CompositeKey().add(new BigDecimal("1.5")));
    assertEncodes(
        "{'type':'string','logicalType':'uuid'}",
        new Utf8(uuid.toString()),
        new CompositeKey().add(uuid));
    assertEncodes(
        "{'type':'fixed','name':'F','size':16,'logicalType':'uuid'}",
        HexFormat.of().parseHex(uuid.toString().replace("-", "")),
        new CompositeKey().add(uuid));
    assertEncodes(
        "{'type':'int','logicalType':'time-millis'}",
        1500,
        new CompositeKey().add(LocalTime.parse("00:00:01.5")));
    assertEncodes(
        "{'type':'long','logicalType':'time-micros'}",
        1_500_000L,
        new CompositeKey().add(LocalTime.parse("00:00:01.5")));
    assertEncodes(
        "{'type':'long','logicalType':'timestamp-nanos'}",
        Long.MIN_VALUE,
        new CompositeKey().add(Instant.EPOCH.plusNanos(Long.MIN_VALUE)));
    assertEncodes(
        "{'type':'long','logicalType':'timestamp-millis'}",
        Long.MAX_VALUE,
        new CompositeKey().add(Instant.ofEpochMilli(Long.MAX_VALUE)));
    assertEncodes(
        "{'type':'long','logicalType':'local-timestamp-micros'}",
        -1L,
        new CompositeKey().add(LocalDateTime.parse("1969-12-31T23:59:59.999999")));
  }

  private static void assertEncodes(String type, Object value, CompositeKey expected) {
    Schema schema = schema("{'name':'f','type':" + type + "}");
    Object datum =
        value instanceof byte[] bytes
            ? new GenericData.Fixed(schema.getField("f").schema(), bytes)
            : value;
    KeyCodec<AvroKey<GenericRecord>> codec = AvroKeys.of(schema);
    EncodedKey wanted = expected.encoded();
    assertThat(ordered(codec, key(schema, datum)))
        .as(type)
        .isEqualTo(Arrays.copyOf(wanted.bytes(), wanted.orderedLength()));
    assertThat(roundTrip(codec, key(schema, datum)).datum().get(0)).as(type).isEqualTo(datum);
  }

  @Test
  void unionsAndDirectionsOrderAsAvroDoes() {
    for (String union : List.of("['null','int']", "['int','null']")) {
      for (String order : List.of("ascending", "descending", "ignore")) {
        Schema schema = schema("{'name':'f','type':" + union + ",'order':'" + order + "'}");
        KeyCodec<AvroKey<GenericRecord>> codec = AvroKeys.of(schema);
        List<AvroKey<GenericRecord>> keys =
            Stream.of(null, -1, 40).map(v -> key(schema, v)).toList();
        for (AvroKey<GenericRecord> a : keys) {
          for (AvroKey<GenericRecord> b : keys) {
            assertThat(Integer.signum(Arrays.compareUnsigned(ordered(codec, a), ordered(codec, b))))
                .isEqualTo(Integer.signum(GenericData.get().compare(a.datum(), b.datum(), schema)));
          }
        }
      }
    }
  }

  @Test
  void fieldsChosenByNameOrderTheKeyAndTheOthersTravelAlong() {
    Schema schema =
        schema(
            "{'name':'tags','type':{'type':'array','items':'int'},'doc':'${user.name}'},{'name':'n','type':['null','int']},{'name':'who','type':'string','order':'ignore'}");
    KeyCodec<AvroKey<GenericRecord>> codec =
        AvroKeys.builder(schema).field("who").ignoreCase().field("n").descending().build();
    assertThat(codec.schema()).hasToString("(who string ignoring case, n int descending nullable)");
    assertThat(ordered(codec, key(schema, List.of(1), 5, "Ann")))
        .isEqualTo(ordered(codec, key(schema, List.of(), 5, "ann")));
    GenericRecord back = roundTrip(codec, key(schema, List.of(1), 5, "Ann")).datum();
    assertThat(back).hasToString("{\"tags\": [1], \"n\": 5, \"who\": \"Ann\"}");
    assertThat(back.getSchema().getField("tags").doc()).isEqualTo("${user.name}");
    assertThatThrownBy(() -> AvroKeys.builder(schema).field("whom"))
        .hasMessage("Cannot find field 'whom' in K: its fields are tags, n, who");
  }

  @Test
  void whatHasNoOrderIsRefusedByFieldName() {
    for (String type :
        List.of(
            "{'type':'map','values':'int'}",
            "{'type':'array','items':'int'}",
            "['int','string']",
            "['null','K']",
            "'null'")) {
      Schema schema =
          schema(
              "{'name':'a','type':{'type':'record','name':'A','fields':[{'name':'b','type':"
                  + type
                  + "}]}}");
      assertThatThrownBy(() -> AvroKeys.of(schema))
          .hasMessageStartingWith("Cannot use 'a.b' as a key field");
    }
    assertThatThrownBy(() -> AvroKeys.of(Schema.create(Schema.Type.INT)))
        .hasMessageContaining("not a record");
  }

  @Test
  void dataThatDoesNotFitTheSchemaIsRefused() {
    Schema millis = schema("{'name':'t','type':{'type':'long','logicalType':'timestamp-millis'}}");
    Schema micros = schema("{'name':'t','type':{'type':'long','logicalType':'timestamp-micros'}}");
    Schema id = schema("{'name':'id','type':{'type':'string','logicalType':'uuid'}}");
    KeyCodec<AvroKey<GenericRecord>> codec = AvroKeys.of(millis);
    assertThatThrownBy(() -> codec.encode(key(micros, 1L)))
        .hasMessageStartingWith("Cannot use a record of");
    assertThatThrownBy(() -> codec.encode(key(millis, "noon")))
        .hasMessageStartingWith("Cannot put the String noon in key field 't'");
    assertThatThrownBy(() -> codec.encode(key(millis))).hasMessageContaining("not nullable");
    assertThatThrownBy(() -> AvroKeys.of(id).encode(key(id, "1-1-1-1-1")))
        .hasMessageContaining("not a UUID");
    byte[] tooFine = ordered(AvroKeys.of(micros), key(micros, 1L));
    assertThatThrownBy(() -> codec.decode(tooFine, 0, tooFine.length, 0, 0, null))
        .hasMessageContaining("does not fit");
  }

  @Test
  void damagedBytesGiveARecordOrOurError() {
    SplittableRandom random = new SplittableRandom(8);
    KeyCodec<AvroKey<Sale>> generated = AvroKeys.of(Sale.class);
    EncodedKey key = generated.encode(new AvroKey<>(ThreeForms.generated()));
    int length = key.orderedLength();
    int refused = 0;
    for (KeyCodec<?> codec : List.of(generated, AvroKeys.of(Sale.getClassSchema()))) {
      for (int round = 0; round < 4000; round++) {
        byte[] bytes = Arrays.copyOf(key.bytes(), length + key.payloadLength());
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        try {
          codec.decode(bytes, 0, length, length, key.payloadLength(), null);
        } catch (KeyException e) {
          refused++;
        }
      }
    }
    assertThat(refused).isBetween(1000, 7000);
  }

  @Test
  void onlyTheJobsGeneratedTypesBecomeTrusted() {
    AvroKeys.of(Sale.class);
    assertThat(ClassSecurityValidator.getGlobal().isTrusted(Sale.class)).isTrue();
    assertThat(ClassSecurityValidator.getGlobal().isTrusted(GenericData.Record.class)).isFalse();
  }

  @Test
  void avroValuesGoThroughTheValueCodec() throws IOException {
    Job job = Job.getInstance();
    AvroValues.configure(job, Sale.class);
    assertThat(valueRoundTrip(job, ThreeForms.generated()))
        .isInstanceOf(Sale.class)
        .hasToString(ThreeForms.generated().toString());
    AvroValues.configure(job, Schema.create(Schema.Type.STRING));
    assertThat(valueRoundTrip(job, "é")).isEqualTo(new Utf8("é"));
  }

  @SuppressWarnings("unchecked")
  private static Object valueRoundTrip(Job job, Object datum) throws IOException {
    ValueCodec<AvroValue<Object>> codec =
        ValueCodec.of(
            (Class<AvroValue<Object>>) job.getMapOutputValueClass(), job.getConfiguration());
    ByteSink out = new ByteSink();
    codec.encode(new AvroValue<>(datum), out);
    return codec
        .decode(out.bytes(), 0, out.length(), codec.decode(out.bytes(), 0, out.length(), null))
        .datum();
  }
}
