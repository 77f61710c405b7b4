package org.shufflekit.keys.avro;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.generic.GenericRecordBuilder;
import org.apache.avro.hadoop.io.AvroSequenceFile;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shufflekit.comparators.KeyGroupingComparator;

class AvroOnStockShuffleTest {
  private static final Schema READING =
      SchemaBuilder.record("Reading")
          .fields()
          .requiredLong("line")
          .requiredString("station")
          .requiredInt("temp")
          .endRecord();

  @TempDir Path folder;

  static final class Parse
      extends Mapper<LongWritable, Text, AvroKey<GenericRecord>, AvroValue<GenericRecord>> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] cells = line.toString().split(",", -1);
      GenericRecord reading =
          new GenericRecordBuilder(READING)
              .set("line", offset.get())
              .set("station", cells[0])
              .set("temp", Integer.valueOf(cells[1]))
              .build();
      context.write(new AvroKey<>(reading), new AvroValue<>(reading));
    }
  }

  static final class ListTemperatures
      extends Reducer<AvroKey<GenericRecord>, AvroValue<GenericRecord>, Object, Object> {
    @Override
    protected void reduce(
        AvroKey<GenericRecord> key, Iterable<AvroValue<GenericRecord>> values, Context context)
        throws IOException, InterruptedException {
      List<Object> temperatures = new ArrayList<>();
      for (AvroValue<GenericRecord> value : values) {
        assertThat(key.datum()).isEqualTo(value.datum());
        temperatures.add(key.datum().get("temp"));
      }
      context.write(key.datum().get("station"), temperatures);
    }
  }

  @Test
  void avroKeysAndValuesSortAndGroupOverSeveralReducers() throws Exception {
    Files.write(
        folder.resolve("in"),
        IntStream.range(0, 30).mapToObj(i -> "s" + i % 10 + "," + (i / 10 * 300 - 5)).toList());
    Job job = Job.getInstance();
    AvroJob.setMapOutputKeySchema(job, READING); // A leftover from before the move does no harm.
    AvroKeys.builder(READING).field("station").field("temp").descending().build().configure(job);
    AvroValues.configure(job, READING);
    KeyGroupingComparator.configure(job, 1);
    job.setMapperClass(Parse.class);
    job.setReducerClass(ListTemperatures.class);
    job.setNumReduceTasks(3);
    FileInputFormat.addInputPath(job, hadoopPath("in"));
    FileOutputFormat.setOutputPath(job, hadoopPath("out"));
    assertThat(job.waitForCompletion(false)).isTrue();

    List<String> rows = new ArrayList<>();
    for (int part = 0; part < 3; part++) {
      rows.addAll(Files.readAllLines(folder.resolve("out/part-r-0000" + part)));
    }
    assertThat(rows)
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(0, 10).mapToObj(i -> "s" + i + "\t[595, 295, -5]").toList());
  }

  @Test
  void anAvroSequenceFileOfSuchAJobKeepsAvrosOwnEncoding() throws IOException {
    Configuration conf = new Configuration();
    AvroKeys.of(READING).store(conf);
    FileSystem files = FileSystem.getLocal(conf);
    AvroSequenceFile.Writer.Options options =
        new AvroSequenceFile.Writer.Options()
            .withFileSystem(files)
            .withConfiguration(conf)
            .withOutputPath(hadoopPath("seq"))
            .withKeySchema(Schema.create(Schema.Type.INT))
            .withValueClass(Text.class);
    try (SequenceFile.Writer writer = AvroSequenceFile.createWriter(options)) {
      writer.append(new AvroKey<>(42), new Text());
    }
    try (AvroSequenceFile.Reader reader =
        new AvroSequenceFile.Reader(
            new AvroSequenceFile.Reader.Options()
                .withFileSystem(files)
                .withConfiguration(new Configuration())
                .withInputPath(hadoopPath("seq")))) {
      assertThat(reader.next((Object) null)).isEqualTo(new AvroKey<>(42));
    }
  }

  private org.apache.hadoop.fs.Path hadoopPath(String name) {
    return new org.apache.hadoop.fs.Path(folder.resolve(name).toUri());
  }
}
