package org.shufflekit.keys.avro;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.mapred.AvroKey;
import org.junit.jupiter.api.Test;
import org.shufflekit.keys.EncodedKey;
import org.shufflekit.keys.KeyCodec;

/** Uses Apache Avro's own test files, from the folder that {@code -Dreal.data} names. */
class WeatherOrderTest {
  private static final File FOLDER =
      new File(System.getProperty("real.data", "../../../shared/real"));

  @Test
  void sortingUnderTheSortedFilesSchemaGivesItsRecords() throws IOException {
    assumeTrue(FOLDER.isDirectory(), "No real data in " + FOLDER);
    List<GenericRecord> expected = read("weather-sorted.avro");
    KeyCodec<AvroKey<GenericRecord>> codec = AvroKeys.of(expected.get(0).getSchema());
    Map<byte[], String> sorted = new TreeMap<>(Arrays::compareUnsigned);
    for (GenericRecord record : read("weather.avro")) {
      EncodedKey key = codec.encode(new AvroKey<>(record));
      int length = key.orderedLength();
      AvroKey<GenericRecord> back =
          codec.decode(key.bytes(), 0, length, length, key.payloadLength(), null);
      sorted.put(Arrays.copyOf(key.bytes(), length), back.toString());
    }
    assertThat(sorted.values())
        .containsExactlyElementsOf(expected.stream().map(Object::toString).toList());
  }

  private static List<GenericRecord> read(String name) throws IOException {
    List<GenericRecord> records = new ArrayList<>();
    try (DataFileReader<GenericRecord> reader =
        new DataFileReader<>(new File(FOLDER, name), new GenericDatumReader<>())) {
      reader.forEach(records::add);
    }
    return records;
  }
}
