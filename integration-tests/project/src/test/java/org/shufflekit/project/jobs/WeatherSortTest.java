package org.shufflekit.project.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shufflekit.inputs.avro.AvroRecordInputFormat;
import org.shufflekit.keys.avro.AvroKeys;
import org.shufflekit.outputs.avro.AvroRows;
import org.shufflekit.shuffle.Shuffle;
import org.shufflekit.testkit.JobTester;

class WeatherSortTest {
  static class AsKey
      extends Mapper<AvroKey<GenericRecord>, NullWritable, AvroKey<GenericRecord>, NullWritable> {}

  @ParameterizedTest
  @ValueSource(
      strings = {
        "weather.avro",
        "weather-deflate.avro",
        "weather-snappy.avro",
        "weather-zstd.avro"
      })
  void sortingUnderTheSortedFilesSchemaGivesItsRecords(String input) throws Exception {
    List<String> expected = new ArrayList<>();
    Schema schema;
    try (DataFileReader<GenericRecord> sorted =
        new DataFileReader<>(
            PublicData.file("weather-sorted.avro").toFile(), new GenericDatumReader<>())) {
      schema = sorted.getSchema();
      sorted.forEach(reading -> expected.add(reading.toString()));
    }
    Job job = PublicData.jobOn(input);
    job.setInputFormatClass(AvroRecordInputFormat.class);
    AvroJob.setInputKeySchema(job, schema);
    AvroRows.configure(job, schema);
    Shuffle.on(AvroKeys.of(schema)).totalOrder().map(AsKey.class, NullWritable.class).applyTo(job);

    assertThat(JobTester.of(job).run().rows()).hasSize(5).isEqualTo(expected);
  }
}
