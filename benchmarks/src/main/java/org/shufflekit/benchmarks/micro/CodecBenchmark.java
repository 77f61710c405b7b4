package org.shufflekit.benchmarks.micro;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.mapred.AvroKey;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;
import org.shufflekit.benchmarks.library.KeyForms;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.KeyCodec;
import org.shufflekit.keys.avro.AvroKeys;

/** Filling and encoding a key of each form, and decoding one. */
public class CodecBenchmark extends Visits {
  @Param({"composite", "record", "avro"})
  public String form = "";

  private final String[] users =
      Arrays.stream(handWritten).map(key -> key.user.toString()).toArray(String[]::new);
  private final byte[][] encoded =
      Arrays.stream(composite)
          .map(key -> Arrays.copyOf(key.encoded().bytes(), key.encoded().orderedLength()))
          .toArray(byte[][]::new);
  private KeyForm<?> chosen = composite();

  private record KeyForm<K>(KeyCodec<K> codec, IntFunction<K> key) {
    int encodeAll() {
      int sum = 0;
      for (int i = 0; i < COUNT; i++) {
        sum += codec.encode(key.apply(i)).orderedLength();
      }
      return sum;
    }

    void decodeAll(byte[][] keys, Blackhole sink) {
      K decoded = null;
      for (byte[] bytes : keys) {
        decoded = codec.decode(bytes, 0, bytes.length, bytes.length, 0, decoded);
        sink.consume(decoded);
      }
    }
  }

  @Setup
  public void choose() {
    chosen =
        switch (form) {
          case "composite" -> composite();
          case "record" ->
              new KeyForm<>(
                  KeyCodec.of(KeyForms.Visit.class),
                  i -> new KeyForms.Visit(users[i], handWritten[i].time));
          case "avro" -> avro();
          default -> throw new IllegalArgumentException("Invalid key form: " + form);
        };
  }

  @Benchmark
  public int encode() {
    return chosen.encodeAll();
  }

  @Benchmark
  public void decode(Blackhole sink) {
    chosen.decodeAll(encoded, sink);
  }

  private KeyForm<CompositeKey> composite() {
    CompositeKey key = new CompositeKey(KeyForms.SCHEMA);
    return new KeyForm<>(
        KeyCodec.of(KeyForms.SCHEMA), i -> key.clear().add(users[i]).add(handWritten[i].time));
  }

  private KeyForm<AvroKey<GenericRecord>> avro() {
    AvroKey<GenericRecord> key = new AvroKey<>(new GenericData.Record(KeyForms.avroSchema()));
    return new KeyForm<>(
        AvroKeys.of(KeyForms.avroSchema()),
        i -> {
          key.datum().put(0, users[i]);
          key.datum().put(1, handWritten[i].time);
          return key;
        });
  }
}
