package org.shufflekit.project.safety;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.serializer.JavaSerialization;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shufflekit.combiners.AggregatingJob;
import org.shufflekit.combiners.Aggregations;
import org.shufflekit.inputs.avro.AvroRecordInputFormat;
import org.shufflekit.keys.KeyCodec;
import org.shufflekit.keys.ValueCodec;
import org.shufflekit.keys.avro.AvroKeys;
import org.shufflekit.outputs.Bins;
import org.shufflekit.runner.LocalJobs;
import org.shufflekit.shuffle.Shuffle;

/** Puts the name of a class that must never run wherever a job reads a name. */
class UntrustedNamesTest {
  private static final AtomicBoolean SPRUNG = new AtomicBoolean();
  private static final String TRAP = UntrustedNamesTest.class.getName() + "$Trap";

  @TempDir Path folder;

  public static final class Trap {
    static {
      SPRUNG.set(true);
    }

    public Trap(String unused) {}
  }

  record Word(String text) {}

  static final class Words extends Mapper<LongWritable, Text, Word, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(new Word(line.toString()), line);
      try (Bins bins = new Bins(context)) {
        bins.write("seen", line, line);
      }
    }
  }

  static final class Copy extends Reducer<Word, Text, Word, Text> {}

  static final class First extends Partitioner<Word, Text> {
    @Override
    public int getPartition(Word key, Text value, int partitions) {
      return 0;
    }
  }

  static final class Records
      extends Mapper<AvroKey<GenericRecord>, NullWritable, AvroKey<GenericRecord>, NullWritable> {}

  static final class SerializableSplit extends InputSplit implements Serializable {
    private static final long serialVersionUID = 1L;

    @Override
    public long getLength() {
      return 1;
    }

    @Override
    public String[] getLocations() {
      return new String[0];
    }
  }

  static final class SerializableSplits extends TextInputFormat {
    @Override
    public List<InputSplit> getSplits(JobContext job) {
      return List.of(new SerializableSplit());
    }
  }

  @AfterEach
  void theTrapNeverRan() {
    assertThat(SPRUNG).isFalse();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aSettingOfOursThatNamesTheWrongKindOfClassRunsNoneOfIt(boolean shuffled) throws Exception {
    LocalJobs.run(wired(shuffled));
    List<String> tried = new ArrayList<>();

    for (Map.Entry<String, String> setting : wired(shuffled).getConfiguration()) {
      String trapped =
          setting
              .getValue()
              .replaceFirst("org\\.(shufflekit|apache)\\.[\\w.$]+", Matcher.quoteReplacement(TRAP));
      // Those left out are only ever compared with a name, or handed to Hadoop as its own settings.
      if (setting.getKey().matches("shufflekit\\.(?!key\\.class|bins\\.(key|value)\\.class).*")
          && trapped.contains(TRAP)) {
        Job job = wired(shuffled);
        job.getConfiguration().set(setting.getKey(), trapped);
        assertThatThrownBy(() -> LocalJobs.run(job), setting.getKey())
            .isInstanceOf(Exception.class);
        assertThat(SPRUNG).as(setting.getKey()).isFalse();
        tried.add(setting.getKey());
      }
    }

    assertThat(tried).hasSizeGreaterThanOrEqualTo(shuffled ? 8 : 5);
  }

  @Test
  void classesThatAnAvroSchemaNamesAreNotLoadedFromAFileOrFromASetting() throws Exception {
    Schema schema =
        new Schema.Parser()
            .parse(
                """
                {"type": "record", "name": "Row", "fields": [
                  {"name": "a", "type": {"type": "string", "java-class": "%1$s"}},
                  {"name": "b", "order": "ignore",
                   "type": {"type": "map", "values": "int", "java-key-class": "%1$s"}}]}
                """
                    .formatted(TRAP));
    GenericRecord row = new GenericData.Record(schema);
    row.put("a", "x");
    row.put("b", Map.of("y", 1));
    Path file = folder.resolve("in.avro");
    try (DataFileWriter<Object> out = new DataFileWriter<>(new GenericDatumWriter<>())) {
      out.create(schema, file.toFile()).append(row);
    }
    Job job = newJob(file);
    job.setInputFormatClass(AvroRecordInputFormat.class);
    Shuffle.on(AvroKeys.of(schema)).map(Records.class, NullWritable.class).applyTo(job);

    LocalJobs.run(job);

    assertThat(Path.of(FileOutputFormat.getOutputPath(job).toUri()).resolve("part-r-00000"))
        .hasContent("{\"a\": \"x\", \"b\": {\"y\": 1}}");
  }

  @Test
  void javaSerializationIsRefusedForValuesAndSplitsEvenWhereTheSiteOffersIt() throws Exception {
    Job job = newJob(Files.writeString(folder.resolve("in"), "a\n"));
    Configuration conf = job.getConfiguration();
    conf.set(
        "io.serializations",
        conf.get("io.serializations") + "," + JavaSerialization.class.getName());
    job.setInputFormatClass(SerializableSplits.class);
    Shuffle.on(Word.class).map(Words.class, Text.class).applyTo(job);

    assertThatThrownBy(() -> ValueCodec.of(SerializableSplit.class, conf))
        .hasMessageStartingWith("Cannot shuffle values of");
    assertThatThrownBy(() -> LocalJobs.run(job)).hasMessageStartingWith("Cannot send splits of");
  }

  private Job wired(boolean shuffled) throws IOException {
    Job job = newJob(Files.writeString(folder.resolve("in"), "a\n"));
    job.setNumReduceTasks(2);
    Bins.setFormat(job, TextOutputFormat.class, Text.class, Text.class);
    if (shuffled) {
      Shuffle.on(Word.class)
          .map(Words.class, Text.class)
          .partitionBy(First.class)
          .combine(Copy.class)
          .reduce(Copy.class)
          .applyTo(job);
    } else {
      job.setMapperClass(Words.class);
      job.setReducerClass(Copy.class);
      KeyCodec.of(Word.class).configure(job);
      AggregatingJob.configure(job, Aggregations.max(Text.class));
    }
    return job;
  }

  private Job newJob(Path input) throws IOException {
    Job job = Job.getInstance();
    Path output = Files.createTempDirectory(folder, "job").resolve("out");
    FileInputFormat.addInputPath(job, new org.apache.hadoop.fs.Path(input.toUri()));
    FileOutputFormat.setOutputPath(job, new org.apache.hadoop.fs.Path(output.toUri()));
    return job;
  }
}
