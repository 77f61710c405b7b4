package org.shufflekit.outputs.avro;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.avro.mapreduce.AvroKeyOutputFormat;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shufflekit.outputs.Bins;
import org.shufflekit.outputs.Compression;
import org.shufflekit.outputs.RowFormat;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.outputs.RowSchema;

class AvroJobTest {
  private static final Schema WORD =
      SchemaBuilder.record("Word").fields().requiredString("word").endRecord();

  @TempDir java.nio.file.Path folder;

  /** Writes each line to the bin of its first letter, and to the main output. */
  static final class ByInitial extends Mapper<LongWritable, Text, Object, Object> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      try (Bins bins = new Bins(context)) {
        while (context.nextKeyValue()) {
          GenericRecord word = new GenericData.Record(WORD);
          word.put(0, context.getCurrentValue().toString());
          bins.bin(context.getCurrentValue().getBytes(), 0, 1)
              .write(new AvroKey<>(word), NullWritable.get());
          context.write(new AvroKey<>(word), NullWritable.get());
        }
      }
    }
  }

  private Job job() throws IOException {
    Job job = Job.getInstance();
    job.getConfiguration().set("hadoop.tmp.dir", folder.resolve("tmp").toString());
    job.getConfiguration().setInt("shufflekit.bins.open-files", 1);
    job.setMapperClass(ByInitial.class);
    job.setNumReduceTasks(0);
    FileInputFormat.addInputPath(
        job, new Path(Files.writeString(folder.resolve("in"), "ant\nbee\nape\nbat\n").toUri()));
    FileOutputFormat.setOutputPath(job, new Path(folder.resolve("out").toUri()));
    return job;
  }

  private void assertWritesAvroPartsAndBins(Job job) throws Exception {
    assertThat(job.waitForCompletion(false)).isTrue();
    assertThat(words("part")).containsExactly("ant", "bee", "ape", "bat");
    assertThat(words("a")).containsExactly("ant", "ape");
    assertThat(words("b")).containsExactly("bee", "bat");
  }

  private List<String> words(String name) throws IOException {
    return AvroFiles.records(Files.readAllBytes(folder.resolve("out/" + name + "-m-00000.avro")))
        .stream()
        .map(record -> record.get("word").toString())
        .toList();
  }

  @Test
  void oneSettingTurnsATextJobIntoAnAvroJob() throws Exception {
    Job job = job();
    RowOutputFormat.configure(job, RowSchema.builder().string("word").header().build());
    job.getConfiguration().set("shufflekit.output.format", "avro");
    assertWritesAvroPartsAndBins(job);
  }

  @Test
  void wholeRecordsGoToCompressedBins() throws Exception {
    Job job = job();
    AvroRows.configure(job, WORD);
    RowOutputFormat.setCompression(job, Compression.SNAPPY);
    assertWritesAvroPartsAndBins(job);
  }

  @Test
  void binsWorkWithAvrosOwnOutputFormatPastTheOpenFileLimit() throws Exception {
    Job job = job();
    job.setOutputFormatClass(AvroKeyOutputFormat.class);
    AvroJob.setOutputKeySchema(job, WORD);
    Bins.configure(job);
    assertWritesAvroPartsAndBins(job);
  }

  @Test
  void avroWithoutASchemaIsRefusedBeforeSubmission() throws Exception {
    Job job = job();
    RowOutputFormat.configure(job);
    RowOutputFormat.setFormat(job, RowFormat.AVRO);
    assertThatThrownBy(job::submit).hasMessageStartingWith("Cannot write Avro without a schema");
  }
}
