package org.shufflekit.inputs.avro;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shufflekit.inputs.BadRecords;
import org.shufflekit.inputs.InputException;
import org.shufflekit.inputs.InputPreview;
import org.shufflekit.inputs.InputSettings;
import org.shufflekit.inputs.InputSummary;
import org.shufflekit.inputs.Inputs;
import org.shufflekit.inputs.Position;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.RowLayout;
import org.shufflekit.inputs.RowMapper;

class AvroInputTest {
  private static final Schema READING =
      SchemaBuilder.record("Reading")
          .fields()
          .requiredString("Station")
          .optionalInt("temp")
          .endRecord();
  private static final RowLayout LAYOUT =
      RowLayout.builder().int64("temp").string("station").build();

  @TempDir java.nio.file.Path folder;

  private static GenericRecord record(Schema schema, Object... values) {
    GenericRecord record = new GenericData.Record(schema);
    for (int i = 0; i < values.length; i++) {
      record.put(i, values[i]);
    }
    return record;
  }

  private static List<GenericRecord> readings(int count) {
    return IntStream.range(0, count).mapToObj(i -> record(READING, "s" + i, i)).toList();
  }

  private Job job(String name, String codec, List<GenericRecord> records) throws IOException {
    try (DataFileWriter<GenericRecord> writer = new DataFileWriter<>(new GenericDatumWriter<>())) {
      writer.setCodec(
          codec.equals("xz") ? CodecFactory.xzCodec(0) : CodecFactory.fromString(codec));
      writer.setSyncInterval(64).create(records.get(0).getSchema(), folder.resolve(name).toFile());
      for (GenericRecord record : records) {
        writer.append(record);
      }
    }
    Job job = Job.getInstance();
    Inputs.add(job.getConfiguration(), folder.resolve(name).toString());
    FileOutputFormat.setOutputPath(job, new Path(folder.resolve("out").toString()));
    return job;
  }

  private interface View<T> {
    T of(Row row) throws IOException;
  }

  private static <T> List<T> rows(Job job, RowLayout layout, View<T> view) throws Exception {
    AvroRowInputFormat.configure(job, layout);
    AvroRowInputFormat format = new AvroRowInputFormat();
    TaskAttemptContext context =
        new TaskAttemptContextImpl(job.getConfiguration(), new TaskAttemptID());
    List<T> rows = new ArrayList<>();
    for (InputSplit split : format.getSplits(new JobContextImpl(job.getConfiguration(), null))) {
      try (RecordReader<Position, Row> reader = format.createRecordReader(split, context)) {
        reader.initialize(split, context);
        while (reader.nextKeyValue()) {
          rows.add(view.of(reader.getCurrentValue()));
        }
      }
    }
    return rows;
  }

  @Test
  void everyCodecGivesEachRecordOnceInAnySplit() throws Exception {
    List<String> expected = IntStream.range(0, 40).mapToObj(i -> i + " s" + i).toList();
    for (String codec : List.of("null", "deflate", "snappy", "zstandard", "bzip2", "xz")) {
      Job job = job("12:30 [" + codec + "].avro", codec, readings(40));
      assertThat(AvroRowInputFormat.isAvro(job.getConfiguration())).isTrue();
      for (int size : codec.equals("null") ? new int[] {1, 7, 16, 80} : new int[] {150, 9999}) {
        FileInputFormat.setMaxInputSplitSize(job, size);
        assertThat(rows(job, LAYOUT, row -> row.longValue(0) + " " + row.text(1)))
            .as("%s by %s", codec, size)
            .isEqualTo(expected);
      }
    }
  }

  @Test
  void aFileThatIsCutShortIsNeverAShorterInput() throws Exception {
    Job job = job("in.avro", "null", readings(40));
    byte[] whole = Files.readAllBytes(folder.resolve("in.avro"));
    FileInputFormat.setMaxInputSplitSize(job, 100);
    for (int lost = 1; lost < 20; lost++) {
      Files.write(folder.resolve("in.avro"), Arrays.copyOf(whole, whole.length - lost));
      assertThatThrownBy(() -> rows(job, LAYOUT, Row::size))
          .isInstanceOf(InputException.class)
          .hasMessageContaining("in.avro");
    }
  }

  @Test
  void columnsKeepTheirSchemasTypes() throws Exception {
    Schema schema =
        new Schema.Parser()
            .parse(
                """
                {"type": "record", "name": "All", "fields": [
                  {"name": "a", "type": ["null", "float"]},
                  {"name": "b", "type": {"type": "bytes", "logicalType": "decimal", "precision": 4, "scale": 2}},
                  {"name": "c", "type": {"type": "int", "logicalType": "date"}},
                  {"name": "d", "type": {"type": "long", "logicalType": "timestamp-micros"}},
                  {"name": "e", "type": {"type": "int", "logicalType": "time-millis"}},
                  {"name": "f", "type": {"type": "string", "logicalType": "uuid"}},
                  {"name": "g", "type": {"type": "array", "items": "int"}},
                  {"name": "h", "type": {"type": "string", "java-class": "java.io.File"}},
                  {"name": "i", "type": ["null", "int"]}]}
                """);
    UUID id = new UUID(1, 2);
    ByteBuffer amount = ByteBuffer.wrap(new byte[] {125});
    GenericRecord all =
        record(schema, 1.5f, amount, 1, -1L, 1000, id.toString(), List.of(1, 2), "x", null);
    Job job = job("in.avro", "null", List.of(all));
    AvroPreview table = AvroPreview.of(job.getConfiguration());
    RowLayout layout =
        table.layout(
            IntStream.range(0, 9)
                .mapToObj(i -> new InputPreview.Column(i, table.storedType(i)))
                .toList());

    assertThat(rows(job, layout, row -> IntStream.range(0, 9).mapToObj(row::get).toList()).get(0))
        .containsExactly(
            1.5f,
            new BigDecimal("1.25"),
            LocalDate.of(1970, 1, 2),
            Instant.ofEpochSecond(-1, 999_999_000),
            LocalTime.ofSecondOfDay(1),
            id,
            "[1, 2]",
            "x",
            null);
    assertThat(rows(job, layout, row -> row.line().toString()))
        .containsExactly(
            "1.5,1.25,1970-01-02,1969-12-31 23:59:59.999999,00:00:01," + id + ",\"[1, 2]\",x,");
  }

  @Test
  void theWholeRecordIsWithinReach() throws Exception {
    Job job = job("in.avro", "null", readings(3));
    GenericDatumReader<GenericRecord> decoder = new GenericDatumReader<>(READING);
    View<GenericRecord> decoded =
        row ->
            decoder.read(
                null,
                DecoderFactory.get()
                    .binaryDecoder(AvroRowInputFormat.encoded(row).copyBytes(), null));
    assertThat(rows(job, LAYOUT, decoded)).isEqualTo(readings(3));
    assertThat(rows(job, LAYOUT, row -> AvroRowInputFormat.record(row).get("temp")))
        .containsExactly(0, 1, 2);
  }

  @Test
  void aFieldOfAnotherTypeIsReadThroughItsText() throws Exception {
    RowLayout swapped = RowLayout.builder().decimal("station").string("temp").build();
    Job job = job("in.avro", "null", List.of(record(READING, "1.50", 7)));
    assertThat(rows(job, swapped, row -> row.decimal(0) + " " + row.text(1)))
        .containsExactly("1.5 7");
    assertThatThrownBy(() -> rows(job("bad.avro", "null", readings(1)), swapped, Row::size))
        .hasMessageContainingAll("bad.avro:1", "\"s0\" is not a number");
    assertThatThrownBy(() -> rows(job, RowLayout.builder().string("city").build(), Row::size))
        .hasMessageContainingAll("city", "Station, temp");
  }

  /** The same mapper would read text. */
  public static class Stations extends RowMapper<Text, NullWritable> {
    @Override
    protected void map(Row row, Context context) throws IOException, InterruptedException {
      context.write(row.text(1), NullWritable.get());
    }
  }

  @Test
  void aJobKeepsBadRecordsAside() throws Exception {
    List<GenericRecord> records = new ArrayList<>(readings(600));
    records.add(record(READING, "lost", null));
    Job job = job("in.avro", "deflate", records);
    AvroRowInputFormat.configure(job, LAYOUT);
    InputSettings.setBadRecords(job.getConfiguration(), BadRecords.SKIP);
    job.setMapperClass(Stations.class);
    job.setNumReduceTasks(0);
    assertThat(job.waitForCompletion(false)).isTrue();
    assertThat(Files.readAllLines(folder.resolve("out/part-m-00000"))).hasSize(600);
    assertThat(folder.resolve("out/_rejected/rows-m-00000")).content().contains(":601\t", "lost");
    assertThat(InputSummary.of(job).rowsRead()).isEqualTo(601);
  }

  @Test
  void recordsComeAsAvroKeysUnderTheJobsSchema() throws Exception {
    Job job = job("a,b[1].avro", "snappy", readings(2));
    job.setInputFormatClass(AvroRecordInputFormat.class);
    AvroJob.setInputKeySchema(
        job, SchemaBuilder.record("Reading").fields().optionalLong("temp").endRecord());
    job.setNumReduceTasks(0);
    assertThat(job.waitForCompletion(false)).isTrue();
    assertThat(Files.readAllLines(folder.resolve("out/part-m-00000")))
        .containsExactly("{\"temp\": 0}", "{\"temp\": 1}");
  }
}
