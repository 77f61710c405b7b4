package org.shufflekit.keys.avro;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.io.EncoderFactory;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.specific.SpecificDatumWriter;
import org.apache.avro.util.Utf8;
import org.apache.hadoop.conf.Configuration;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.Descending;
import org.shufflekit.keys.EncodedKey;
import org.shufflekit.keys.KeyCodec;
import org.shufflekit.keys.KeySchema;
import org.shufflekit.keys.avro.generated.Place;
import org.shufflekit.keys.avro.generated.Sale;
import org.shufflekit.keys.avro.generated.Size;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.partitioners.NaturalKeyPartitioner;

/** One logical key in every form. Run as a program, it prints their bytes and partitions. */
final class ThreeForms {
  private static final LocalDate DAY = LocalDate.of(2023, 10, 1);
  private static final Instant PAID = Instant.parse("1969-12-31T23:59:59.250Z");
  private static final BigDecimal PRICE = new BigDecimal("-10.50");

  record Floor(int floor) {}

  record SaleKey(
      String shop,
      Size size,
      @Descending LocalDate day,
      Instant paid,
      BigDecimal price,
      Floor place) {}

  private ThreeForms() {}

  static Sale generated() {
    return new Sale(
        new Utf8("café"),
        Size.LARGE,
        DAY,
        PAID,
        PRICE,
        new Place(new Utf8("by the door"), 3),
        Map.of(new Utf8("bag"), Size.SMALL));
  }

  static GenericRecord generic() throws IOException {
    ByteSink out = new ByteSink();
    new SpecificDatumWriter<>(Sale.class)
        .write(generated(), EncoderFactory.get().directBinaryEncoder(out, null));
    return new GenericDatumReader<GenericRecord>(Sale.getClassSchema())
        .read(null, DecoderFactory.get().binaryDecoder(out.bytes(), null));
  }

  static List<String> describe() throws IOException {
    KeySchema schema = KeyCodec.of(SaleKey.class).schema();
    CompositeKey composite =
        new CompositeKey(schema)
            .add("café")
            .add(Size.LARGE)
            .add(DAY)
            .add(PAID)
            .add(PRICE)
            .add(new CompositeKey().add(3));
    return List.of(
        describe(KeyCodec.of(schema), composite),
        describe(
            KeyCodec.of(SaleKey.class),
            new SaleKey("café", Size.LARGE, DAY, PAID, PRICE, new Floor(3))),
        describe(AvroKeys.of(Sale.class), new AvroKey<>(generated())),
        describe(AvroKeys.of(Sale.getClassSchema()), new AvroKey<>(generic())));
  }

  private static <K> String describe(KeyCodec<K> codec, K key) {
    Configuration conf = new Configuration(false);
    codec.store(conf);
    conf.setInt(NaturalKeyPartitioner.FIELDS, 3);
    NaturalKeyPartitioner<K, String> partitioner = new NaturalKeyPartitioner<>();
    partitioner.setConf(conf);
    EncodedKey encoded = codec.encode(key);
    return HexFormat.of().formatHex(encoded.bytes(), 0, encoded.orderedLength())
        + " "
        + partitioner.getPartition(key, "", 1_000_000);
  }

  public static void main(String[] args) throws IOException {
    describe().forEach(System.out::println);
  }
}
