package org.shufflekit.outputs.avro;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.generic.GenericRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shufflekit.keys.FieldType;
import org.shufflekit.outputs.Compression;
import org.shufflekit.outputs.RawRow;
import org.shufflekit.outputs.RowFormat;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.outputs.RowSchema;

class AvroColumnsTest {
  private static Job job(RowSchema schema) throws IOException {
    Job job = Job.getInstance(new Configuration(false));
    RowOutputFormat.configure(job, schema);
    RowOutputFormat.setFormat(job, RowFormat.AVRO);
    return job;
  }

  private static List<String> json(Job job, Object... rows) throws IOException {
    return AvroFiles.records(AvroFiles.encode(job, rows)).stream().map(Object::toString).toList();
  }

  @Test
  void everyTypeIsWrittenFromItsValueAndFromItsText() throws IOException {
    RowSchema.Builder schema = RowSchema.builder().delimiter(';');
    for (FieldType type : FieldType.values()) {
      schema.column(type.name(), type).nullable();
    }
    record Point(int x, int y) {}
    List<Object> values =
        List.of(
            true,
            -1,
            1L << 40,
            0.5f,
            -2.25,
            new BigDecimal("1.5"),
            "é",
            new byte[] {'A'},
            RowFormat.TEXT,
            new UUID(0, 1),
            LocalDate.of(1970, 1, 3),
            LocalTime.of(0, 0, 1),
            LocalDateTime.of(1970, 1, 1, 0, 0, 2),
            Instant.ofEpochMilli(-1),
            new Point(1, 2));
    Job job = job(schema.build());
    Job text = job(schema.build());
    RowOutputFormat.setFormat(text, RowFormat.TEXT);
    RawRow printed = new RawRow(new String(AvroFiles.encode(text, values), UTF_8).strip());
    String expected =
        "{\"BOOLEAN\": true, \"INT\": -1, \"LONG\": 1099511627776, \"FLOAT\": 0.5, \"DOUBLE\": -2.25, \"DECIMAL\": 1.5,"
            + " \"STRING\": \"é\", \"BYTES\": \"A\", \"ENUM\": \"TEXT\", \"UUID\": \"00000000-0000-0000-0000-000000000001\", \"DATE\": 2,"
            + " \"TIME\": 1000000, \"LOCAL_TIMESTAMP\": 2000000, \"TIMESTAMP\": -1000, \"RECORD\": \"1,2\"}";
    assertThat(json(job, values, printed)).containsExactly(expected, expected);
    assertThat(json(job, Collections.nCopies(values.size(), null)).get(0))
        .matches("\\{(\"\\w+\": null(, )?){15}}");
  }

  @Test
  void decimalsOfAnySizeAreExact() throws IOException {
    SplittableRandom random = new SplittableRandom(5);
    List<BigDecimal> values = new ArrayList<>();
    for (long edge : new long[] {0, -1, 127, 128, -128, -129, Long.MIN_VALUE, Long.MAX_VALUE}) {
      values.add(BigDecimal.valueOf(edge));
    }
    for (int i = 0; i < 3000; i++) {
      values.add(
          BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(-70, 70))
              .pow(i % 3 == 0 ? random.nextInt(30) : 1));
    }
    assertThat(
            AvroFiles.records(
                AvroFiles.encode(job(RowSchema.builder().decimal("x").build()), values.toArray())))
        .map(record -> (BigDecimal) record.get(0))
        .usingElementComparator(BigDecimal::compareTo)
        .containsExactlyElementsOf(values);
  }

  @Test
  void columnNamesBecomeDistinctAvroNames() throws IOException {
    RowSchema schema =
        RowSchema.builder()
            .name("jobs.user-visits")
            .string("sum(c)")
            .string("max(c)")
            .string("max_c")
            .string("1st place")
            .string("")
            .string("a")
            .string("a")
            .string("姓名")
            .build();
    try (DataFileReader<GenericRecord> reader = AvroFiles.open(AvroFiles.encode(job(schema)))) {
      assertThat(reader.getSchema().getFullName()).isEqualTo("jobs.user_visits");
      assertThat(reader.getSchema().getFields())
          .map(Schema.Field::name)
          .containsExactly("sum_c", "max_c_2", "max_c", "_1st_place", "_", "a", "a_2", "姓名");
    }
  }

  @Test
  void delimitedRowsAreSplitIntoColumns() throws IOException {
    Job job =
        job(
            RowSchema.builder()
                .string("a")
                .nullable()
                .int64("b")
                .nullable()
                .delimiter(',')
                .build());
    assertThat(
            json(
                job,
                new RawRow(" \"x,\"\"\n\" , 007"),
                new RawRow("\"\","),
                new RawRow(" 5\" pipe ,1,")))
        .containsExactly(
            "{\"a\": \"x,\\\"\\n\", \"b\": 7}",
            "{\"a\": null, \"b\": null}",
            "{\"a\": \"5\\\" pipe\", \"b\": 1}");
    assertThat(json(job(RowSchema.lines("row")), new RawRow(" a\t\"b")))
        .containsExactly("{\"row\": \" a\\t\\\"b\"}");
  }

  @Test
  void whatAvroCannotHoldIsRefusedByColumn() throws IOException {
    Job job = job(RowSchema.builder().int64("n").timestamp("at").build());
    Instant fine = Instant.ofEpochSecond(1, 1);
    assertThatThrownBy(() -> json(job, List.of(1.5, Instant.EPOCH)))
        .hasMessage("Cannot write '1.5' to column 'n' as Avro: it is not a valid long");
    assertThatThrownBy(() -> json(job, Arrays.asList(1, null)))
        .hasMessageContaining("'at'")
        .hasMessageContaining("not nullable");
    assertThatThrownBy(() -> json(job, List.of(1)))
        .hasMessageContaining("1 cells under the columns [n, at]");
    assertThatThrownBy(() -> json(job, List.of(1, Instant.EPOCH, 2)))
        .hasMessageContaining("more than 2 cells");
    assertThatThrownBy(() -> json(job, new RawRow("\"1"))).hasMessageContaining("quote");
    assertThatThrownBy(() -> json(job, List.of(1, Instant.MIN)))
        .hasMessageContaining("out of Avro's range");
    assertThatThrownBy(() -> json(job, List.of(1, fine)))
        .hasMessageContaining("shufflekit.output.avro.nanos=true");
    job.getConfiguration().setBoolean("shufflekit.output.avro.nanos", true);
    assertThat(json(job, List.of(1, fine))).containsExactly("{\"n\": 1, \"at\": 1000000001}");
  }

  @ParameterizedTest
  @CsvSource({
    "none,null",
    "gzip,deflate",
    "deflate,deflate",
    "snappy,snappy",
    "zstd,zstandard",
    "bzip2,bzip2",
    "xz,xz"
  })
  void avroReadsEveryCodec(String ours, String avros) throws IOException {
    Job job = job(RowSchema.builder().int64("n").build());
    RowOutputFormat.setCompression(job, Compression.named(ours));
    List<Long> values = IntStream.range(0, 15_000).mapToObj(i -> i * 1_000_003L).toList();
    byte[] file = AvroFiles.encode(job, values.toArray());
    try (DataFileReader<GenericRecord> reader = AvroFiles.open(file)) {
      assertThat(reader.getMetaString("avro.codec")).isEqualTo(avros);
    }
    assertThat(AvroFiles.records(file).stream().map(record -> record.get(0)).toList())
        .isEqualTo(values);
  }
}
