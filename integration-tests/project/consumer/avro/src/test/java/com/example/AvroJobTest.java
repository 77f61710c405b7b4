package com.example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.junit.jupiter.api.Test;
import org.shufflekit.keys.avro.AvroKeys;
import org.shufflekit.outputs.Compression;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.outputs.avro.AvroRows;
import org.shufflekit.shuffle.Shuffle;
import org.shufflekit.testkit.JobTester;

/** A job with an Avro key and compressed Avro output. */
class AvroJobTest {
  static final Schema READING =
      SchemaBuilder.record("Reading")
          .fields()
          .requiredString("station")
          .requiredInt("temp")
          .endRecord();

  static class ReadingMapper
      extends Mapper<LongWritable, Text, AvroKey<GenericRecord>, NullWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] cells = line.toString().split(",", -1);
      GenericRecord reading = new GenericData.Record(READING);
      reading.put("station", cells[0]);
      reading.put("temp", Integer.parseInt(cells[1]));
      context.write(new AvroKey<>(reading), NullWritable.get());
    }
  }

  @Test
  void keepsEachStationsHottestReading() throws Exception {
    Job job = Job.getInstance();
    AvroRows.configure(job, READING);
    RowOutputFormat.setCompression(job, Compression.SNAPPY);
    Shuffle.on(AvroKeys.builder(READING).field("station").field("temp").descending().build())
        .groupBy("station")
        .limit(1)
        .map(ReadingMapper.class, NullWritable.class)
        .applyTo(job);

    assertEquals(
        List.of("{\"station\": \"Oslo\", \"temp\": 27}", "{\"station\": \"Rome\", \"temp\": 35}"),
        JobTester.of(job).lines("Oslo,24", "Rome,35", "Oslo,27").run().sortedRows());
  }
}
