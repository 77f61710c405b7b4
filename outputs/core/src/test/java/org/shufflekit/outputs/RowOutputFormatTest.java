package org.shufflekit.outputs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.hadoop.mapreduce.lib.output.FileOutputFormatCounter.BYTES_WRITTEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.shufflekit.outputs.internal.TaskOutput;

class RowOutputFormatTest {
  private static final RowSchema COUNTS =
      RowSchema.builder().string("word").int64("n").delimiter(',').header().build();

  @TempDir java.nio.file.Path folder;

  private ScriptedJob counts(int maps) throws IOException {
    ScriptedJob run = new ScriptedJob(folder, maps);
    RowOutputFormat.configure(run.job, COUNTS);
    return run;
  }

  @Test
  void everyPartStartsWithTheHeaderEvenIfItHasNoRows() throws Exception {
    ScriptedJob run = counts(1).inReducers(2);
    run.run(
        context -> {
          if (ScriptedJob.taskNumber(context) == 1) {
            context.write(new Text("a,b"), new IntWritable(2));
          }
        });
    assertThat(run.text("part-r-00000")).isEqualTo("word,n\n");
    assertThat(run.text("part-r-00001")).isEqualTo("word,n\n\"a,b\",2\n");
    assertThat(run.count(OutputCounter.ROWS_WRITTEN)).isEqualTo(1);
    assertThat(run.count(BYTES_WRITTEN)).isEqualTo(22);
  }

  @Test
  void printedPartsHaveOneHeaderBetweenThem() throws Exception {
    ScriptedJob run = counts(2).set("shufflekit.output.printing", "true");
    run.run(context -> context.write("a", 1));
    assertThat(run.text("part-m-00000") + run.text("part-m-00001")).isEqualTo("word,n\na,1\na,1\n");
  }

  @Test
  void hadoopSeesBuffersWhileTheCounterSeesRows() throws Exception {
    ScriptedJob run = counts(1);
    run.run(
        context -> {
          TaskOutput output = TaskOutput.open(context);
          @SuppressWarnings("unchecked")
          var buffered = output.wrap((Mapper<Object, Object, Object, Object>.Context) context);
          TaskOutput stacked = TaskOutput.open(buffered);
          buffered.write("w", 0);
          for (int i = 1; i < 50_000; i++) {
            stacked.write("w", i);
          }
          stacked.flush();
          output.flush();
        });
    assertThat(run.text("part-m-00000"))
        .isEqualTo(
            IntStream.range(0, 50_000)
                .mapToObj(i -> "w," + i + "\n")
                .collect(Collectors.joining("", "word,n\n", "")));
    assertThat(run.count(OutputCounter.ROWS_WRITTEN)).isEqualTo(50_000);
    assertThat(run.job.getCounters().findCounter(TaskCounter.MAP_OUTPUT_RECORDS).getValue())
        .isLessThan(10);
  }

  @Test
  void anotherFormatGetsSingleRecords() throws Exception {
    ScriptedJob run = new ScriptedJob(folder, 1);
    run.run(
        context -> {
          TaskOutput output = TaskOutput.open(context);
          output.write("a\"", 1.0);
          output.flush();
        });
    assertThat(run.text("part-m-00000")).isEqualTo("a\"\t1.0\n");
    assertThat(run.count(OutputCounter.ROWS_WRITTEN)).isEqualTo(1);
  }

  @ParameterizedTest
  @EnumSource(names = {"GZIP", "DEFLATE", "BZIP2", "SNAPPY", "ZSTD"})
  void compressedPartsAreFoundByExtensionAndReadBack(Compression compression) throws Exception {
    ScriptedJob run = counts(1).set("io.compression.codecs", ZstdCodec.class.getName());
    RowOutputFormat.setCompression(run.job, compression);
    run.run(context -> context.write("a", 1));
    String name = run.names().get(0);
    CompressionCodec codec =
        new CompressionCodecFactory(run.job.getConfiguration()).getCodec(new Path(name));
    try (InputStream in = codec.createInputStream(Files.newInputStream(run.file(name)))) {
      assertThat(new String(in.readAllBytes(), UTF_8)).isEqualTo("word,n\na,1\n");
    }
    assertThat(run.count(BYTES_WRITTEN)).isEqualTo(Files.size(run.file(name)));
  }

  @Test
  void wrongSettingsAreRefusedBeforeSubmission() throws Exception {
    assertThatThrownBy(counts(1).set("shufflekit.output.format", "avro").job::submit)
        .hasMessageContaining("org.shufflekit:shufflekit-outputs-avro");
    assertThatThrownBy(counts(1).set("shufflekit.output.format", "orc").job::submit)
        .hasMessageContaining("'orc'");
    assertThatThrownBy(counts(1).set("shufflekit.zone", "Mars").job::submit)
        .hasMessage("Invalid shufflekit.zone: 'Mars'");
    assertThatThrownBy(() -> Compression.named("rar"))
        .hasMessageContaining("'rar'")
        .hasMessageContaining("zstd");
    Job xz = counts(1).job;
    RowOutputFormat.setCompression(xz, Compression.XZ);
    assertThatThrownBy(xz::submit).hasMessageStartingWith("Cannot compress text with xz");
  }
}
