package org.shufflekit.outputs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.lib.map.WrappedMapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.outputs.internal.BinNames;

class BinsTest {
  private static final Object NONE = NullWritable.get();

  @TempDir java.nio.file.Path folder;

  private ScriptedJob rowBins(int maps, String... counted) throws IOException {
    ScriptedJob run = new ScriptedJob(folder, maps);
    Bins.configure(run.job, counted);
    RowOutputFormat.configure(run.job);
    return run;
  }

  private static ScriptedJob.Script oneRowTo(String... names) {
    return context -> {
      try (Bins bins = new Bins(context)) {
        for (String name : names) {
          bins.write(name, NONE, "row");
        }
      }
    };
  }

  @Test
  void aRecordGoesOnceToEachOfItsBinsAndNoFileIsEmpty() throws Exception {
    ScriptedJob run = rowBins(1);
    run.run(
        context -> {
          try (Bins bins = new Bins(context)) {
            Bin unused = bins.bin("unused");
            BinSet tags =
                bins.newSet(
                    tag -> tag.equals("skip") ? null : tag.toLowerCase(Locale.ROOT) + "-tag");
            for (String line : List.of("1 Hive, hive,,pig", "2 skip", "3 skip HIVE")) {
              Text row = new Text(line);
              if (tags.clear().addEach(row, 2, ", ").isEmpty()) {
                tags.add(bins.bin("other"));
              }
              tags.writeRaw(row);
            }
          }
        });
    assertThat(run.names()).containsExactly("hive-tag-m-00000", "other-m-00000", "pig-tag-m-00000");
    assertThat(run.text("hive-tag-m-00000")).isEqualTo("1 Hive, hive,,pig\n3 skip HIVE\n");
    assertThat(run.binCounts()).isEqualTo(Map.of("hive-tag", 2L, "pig-tag", 1L, "other", 1L));
    assertThat(run.count(OutputCounter.ROWS_WRITTEN)).isEqualTo(4);
  }

  @Test
  void aRecordWithManyRepeatedLabelsIsStillWrittenOncePerBin() throws Exception {
    ScriptedJob run = rowBins(1);
    Text labels =
        new Text(
            IntStream.range(0, 100)
                .mapToObj(i -> "a-long-label-" + i % 40)
                .collect(Collectors.joining(" ")));
    run.run(
        context -> {
          try (Bins bins = new Bins(context)) {
            BinSet set = bins.newSet(label -> label);
            set.addEach(labels, 0, " ").write(1, NONE);
            set.clear().addEach(labels, 0, " ").write(2, NONE);
          }
        });
    assertThat(run.names())
        .hasSize(40)
        .allSatisfy(name -> assertThat(run.text(name)).isEqualTo("1\n2\n"));
  }

  @Test
  void anyValueNamesABinInsideTheOutput() throws Exception {
    String[] names = {
      "../up",
      "/abs",
      "_temporary/x",
      ".",
      "12:30",
      "${user.name}",
      "part",
      "",
      " a ",
      "a,b",
      "[*]",
      "a\nb"
    };
    ScriptedJob run = rowBins(1);
    run.run(oneRowTo(names));
    assertThat(run.names()).map(BinNames::nameOf).containsExactlyInAnyOrder(names);
  }

  @Test
  void reducersWriteNestedFoldersWithHeaders() throws Exception {
    record Place(String state, LocalDate day) {}
    ScriptedJob run = rowBins(1).inReducers(2);
    RowOutputFormat.configure(run.job, RowSchema.builder().int64("n").header().build());
    run.run(
        context -> {
          try (Bins bins = Bins.nested(context, "state", "day")) {
            bins.write(new Place("a/b", null), 1, NONE);
            bins.write(new CompositeKey().add("a/b").addNull(), 2, NONE);
            assertThatThrownBy(() -> bins.bin("NY"))
                .hasMessage("Cannot name a bin by 1 values: expected one for each of [state, day]");
          }
        });
    String bin = "state=a%2Fb/day=__HIVE_DEFAULT_PARTITION__/";
    assertThat(run.names()).containsExactly(bin + "part-r-00000", bin + "part-r-00001");
    assertThat(run.text(bin + "part-r-00001")).isEqualTo("n\n1\n2\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "2"})
  void tasksShareTheirBinsFoldersUnderEitherCommitAlgorithm(String algorithm) throws Exception {
    ScriptedJob run =
        rowBins(2).set(FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION, algorithm);
    run.run(BinsTest::writeTwoStates);
    assertThat(run.names())
        .containsExactly(
            "state=NY/part-m-00000",
            "state=NY/part-m-00001",
            "state=OR/part-m-00000",
            "state=OR/part-m-00001");
    assertThat(run.text("state=OR/part-m-00001")).isEqualTo("1\n");
  }

  @Test
  void aJobThatFailsKeepsNoBinOfAnyTask() throws Exception {
    ScriptedJob run =
        rowBins(2).set(FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION, "1");
    Throwable failure =
        run.failureOf(
            context -> {
              writeTwoStates(context);
              if (ScriptedJob.taskNumber(context) == 1) {
                throw new IOException("after closing");
              }
            });
    assertThat(failure).hasMessage("after closing");
    assertThat(run.names()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aBinWithTheNameOfAnotherOutputFailsTheJob(boolean nested) throws Exception {
    ScriptedJob run =
        rowBins(1).set(FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION, "1");
    run.set("mapreduce.output.basename", nested ? "state=NY/part" : "NY");
    run.failureOf(
        context -> {
          try (Bins bins = nested ? Bins.nested(context, "state") : new Bins(context)) {
            bins.write("NY", NONE, "in the bin");
          }
          context.write(NONE, "in the main output");
        });
    assertThat(run.names()).isEmpty();
  }

  private static void writeTwoStates(TaskInputOutputContext<?, ?, Object, Object> context)
      throws IOException, InterruptedException {
    try (Bins bins = Bins.nested(context, "state")) {
      bins.write("NY", NONE, ScriptedJob.taskNumber(context));
      bins.write("OR", NONE, ScriptedJob.taskNumber(context));
    }
  }

  @Test
  void printedBinsShareOneFileAndShowTheirRealNames() throws Exception {
    ScriptedJob run = rowBins(1).set("shufflekit.output.printing", "true");
    run.run(oneRowTo("../a", "b\tc", "x".repeat(300)));
    assertThat(run.names()).hasSize(1);
    assertThat(run.text(run.names().get(0)))
        .isEqualTo("../a\trow\n\"b\tc\"\trow\n" + "x".repeat(300) + "\trow\n");
    assertThat(run.binCounts()).hasSize(3);
  }

  @Test
  void countersStayWholeAndWithinHadoopsLimitAcrossTasks() throws Exception {
    ScriptedJob run = rowBins(4, "last").set("mapreduce.local.map.tasks.maximum", "4");
    run.run(
        context -> {
          try (Bins bins = new Bins(context)) {
            for (int i = 0; i < 50; i++) {
              bins.write("own" + ScriptedJob.taskNumber(context) + "-" + i, NONE, "row");
              bins.write(
                  "shared".repeat(12) + (i + 7 * ScriptedJob.taskNumber(context)) % 50,
                  NONE,
                  "row");
            }
            bins.write("last", NONE, "row");
          }
        });
    Map<String, Long> counts = run.binCounts();
    assertThat(counts)
        .hasSize(64)
        .containsKey("last")
        .allSatisfy((bin, rows) -> assertThat(rows).isEqualTo(bin.startsWith("own") ? 1 : 4));
    assertThat(
            counts.values().stream().mapToLong(rows -> rows).sum()
                + run.count(OutputCounter.ROWS_IN_OTHER_BINS))
        .isEqualTo(404);
    assertThat(run.names()).hasSize(404);
  }

  @Test
  void tenThousandBinsInRandomOrderFitTheHeapAndFewOpenFiles() throws Exception {
    assertThat(Runtime.getRuntime().maxMemory()).isLessThanOrEqualTo(256 << 20);
    int rows = 1_200_000;
    byte[] padding = "x".repeat(250).getBytes(UTF_8); // More bytes in all than the heap holds.
    int[] binOfRow =
        new SplittableRandom(1)
            .ints(rows, -2000, 10_000)
            .map(bin -> bin < 0 ? -bin % 50 : bin)
            .toArray();
    ScriptedJob run = rowBins(1);
    TestFileSystem.open.set(0);
    TestFileSystem.mostOpen.set(0);
    run.run(
        context -> {
          Text text = new Text(padding);
          try (Bins bins = Bins.nested(context, "k")) {
            for (int row = 0; row < rows; row++) {
              bins.write(binOfRow[row], row, text);
            }
          }
        });
    assertThat(TestFileSystem.mostOpen.get()).isLessThanOrEqualTo(33);
    assertThat(run.names()).hasSize(10_000);
    int found = 0;
    for (int bin = 0; bin < 10_000; bin++) {
      int previous = -1;
      for (String line : Files.readAllLines(run.file("k=" + bin + "/part-m-00000"))) {
        int row = Integer.parseInt(line, 0, line.length() - padding.length - 1, 10);
        found += row > previous && binOfRow[row] == bin ? 1 : 0;
        previous = row;
      }
    }
    assertThat(found).isEqualTo(rows);
  }

  @Test
  void aPlainJobKeepsItsOwnFormatAndItsMainOutput() throws Exception {
    ScriptedJob run =
        new ScriptedJob(folder, 2)
            .set("shufflekit.bins.open-files", "1")
            .set("shufflekit.bins.buffer-bytes", "4096");
    Bins.configure(run.job);
    run.run(
        context -> {
          if (ScriptedJob.taskNumber(context) == 0) {
            try (Bins bins = new Bins(context)) {
              for (int i = 0; i < 3000; i++) {
                bins.write("b" + i % 3, null, List.of(i));
              }
              context.write("main", "row");
            }
          }
        });
    assertThat(run.names())
        .containsExactly("b0-m-00000", "b1-m-00000", "b2-m-00000", "part-m-00000");
    for (int bin = 0; bin < 3; bin++) {
      assertThat(run.text("b" + bin + "-m-00000"))
          .isEqualTo(
              IntStream.iterate(bin, i -> i < 3000, i -> i + 3)
                  .mapToObj(i -> "[" + i + "]\n")
                  .collect(Collectors.joining()));
    }
  }

  @ParameterizedTest
  @EnumSource
  void binsCanBeSequenceFilesBesideTextOutput(SequenceFile.CompressionType type) throws Exception {
    ScriptedJob run =
        rowBins(1)
            .set("shufflekit.bins.open-files", "1")
            .set(FileOutputFormat.COMPRESS_TYPE, type.name())
            .set("io.seqfile.compress.blocksize", "100");
    Bins.setFormat(run.job, SequenceFileOutputFormat.class, IntWritable.class, Text.class);
    RowOutputFormat.setCompression(run.job, Compression.ZSTD);
    run.run(
        context -> {
          try (Bins bins = new Bins(context)) {
            for (int i = 0; i < 100; i++) {
              bins.write("b" + i % 2, new IntWritable(i), new Text("v" + i));
            }
          }
        });
    for (int bin = 0; bin < 2; bin++) {
      Path file = new Path(run.file("b" + bin + "-m-00000").toUri());
      try (SequenceFile.Reader reader =
          new SequenceFile.Reader(new Configuration(), SequenceFile.Reader.file(file))) {
        assertThat(reader.getCompressionType()).isEqualTo(type);
        IntWritable key = new IntWritable();
        Text value = new Text();
        for (int i = bin; i < 100; i += 2) {
          assertThat(reader.next(key, value)).isTrue();
          assertThat(key + " " + value).isEqualTo(i + " v" + i);
        }
        assertThat(reader.next(key, value)).isFalse();
      }
    }
  }

  @Test
  void anUncheckedFailureToCloseFailsTheTaskAndReleasesTheOtherFiles() throws Exception {
    ScriptedJob run = new ScriptedJob(folder, 1).set(TestFileSystem.FAILS_TO_CLOSE, "b-m-00000");
    Bins.configure(run.job);
    TestFileSystem.open.set(0);
    assertThat(run.failureOf(oneRowTo("a", "b", "c")))
        .hasMessageStartingWith("Cannot close bin 'b'")
        .hasMessageContaining("disk gone");
    assertThat(TestFileSystem.open.get()).isZero();
  }

  static final class OneNameFormat extends TextOutputFormat<Object, Object> {
    @Override
    public Path getDefaultWorkFile(TaskAttemptContext task, String extension) throws IOException {
      return new Path(super.getDefaultWorkFile(task, extension).getParent(), "always");
    }
  }

  @Test
  void aFormatThatIgnoresTheBinsNameFailsTheTask() throws Exception {
    ScriptedJob run = new ScriptedJob(folder, 1);
    run.job.setOutputFormatClass(OneNameFormat.class);
    Bins.configure(run.job);
    assertThat(run.failureOf(oneRowTo("a")))
        .hasMessageContaining("OneNameFormat: it does not name its files");
  }

  @Test
  void forgettingToCloseFailsTheTask() throws Exception {
    assertThat(rowBins(1).failureOf(context -> new Bins(context).write("a", NONE, "row"))).isNull();
  }

  @Test
  void forgettingToCloseFailsATaskOfAnotherFormat() throws Exception {
    ScriptedJob run = new ScriptedJob(folder, 1);
    Bins.configure(run.job);
    assertThat(run.failureOf(context -> new Bins(context).write("a", NONE, "row"))).isNull();
  }

  @ParameterizedTest
  @ValueSource(classes = {RowOutputFormat.class, TextOutputFormat.class})
  void aTasksOwnMultipleOutputsMayCloseBeforeItsBins(Class<? extends OutputFormat<?, ?>> format)
      throws Exception {
    ScriptedJob run = new ScriptedJob(folder, 1);
    run.job.setOutputFormatClass(format);
    Bins.configure(run.job);
    run.run(
        context -> {
          try (Bins bins = new Bins(context)) {
            bins.write("a", NONE, "row");
            MultipleOutputs<Object, Object> own = new MultipleOutputs<>(context);
            own.write(NONE, "aside", "side");
            own.close();
          }
        });
    assertThat(run.names()).containsExactly("a-m-00000", "side-m-00000");
  }

  @Test
  void aNamedOutputOfRowsMayCloseBeforeTheBinsOfAnotherFormat() throws Exception {
    ScriptedJob run = new ScriptedJob(folder, 1);
    Bins.configure(run.job);
    MultipleOutputs.addNamedOutput(
        run.job, "side", RowOutputFormat.class, Object.class, Object.class);
    run.run(
        context -> {
          try (Bins bins = new Bins(context)) {
            bins.write("a", NONE, "row");
            MultipleOutputs<Object, Object> own = new MultipleOutputs<>(context);
            own.write("side", NONE, new Text("aside"));
            own.close();
          }
        });
    assertThat(run.names()).containsExactly("a-m-00000", "side-m-00000");
  }

  @Test
  void unclosedBinsFailALazyJobWhoseSideFileCameFirst() throws Exception {
    ScriptedJob run = new ScriptedJob(folder, 1);
    LazyOutputFormat.setOutputFormatClass(run.job, RowOutputFormat.class);
    Throwable ofTheScript =
        run.failureOf(
            context -> {
              MultipleOutputs<Object, Object> own = new MultipleOutputs<>(context);
              own.write(NONE, "aside", "side");
              own.close();
              new Bins(context).write("a", NONE, "row");
              // MultipleOutputs left its own name there.
              context.getConfiguration().unset("mapreduce.output.basename");
              context.write(NONE, "main");
            });
    assertThat(ofTheScript).isNull();
  }

  @Test
  void theBinLimitNamesItsSetting() throws Exception {
    assertThat(rowBins(1).set("shufflekit.bins.max", "2").failureOf(oneRowTo("a", "b", "a", "c")))
        .hasMessage("Cannot write more than 2 bins in one task, at 'c': raise shufflekit.bins.max");
  }

  @Test
  void binsThatTheFileSystemCannotTellApartFailInOneTaskOrInTwo() throws Exception {
    assertThat(rowBins(1).set(TestFileSystem.FOLDS_CASE, "true").failureOf(oneRowTo("ny", "NY")))
        .hasMessageStartingWith("Cannot write bin 'NY': the file system cannot tell it from");
    assertThat(
            rowBins(2)
                .set(TestFileSystem.FOLDS_CASE, "true")
                .failureOf(
                    context -> {
                      try (Bins bins = Bins.nested(context, "state", "n")) {
                        int task = ScriptedJob.taskNumber(context);
                        bins.write(List.of(task == 0 ? "ny" : "NY", task), NONE, "row");
                      }
                    }))
        .hasMessageContaining("cannot tell it from");
    ScriptedJob distinct = rowBins(2).set(TestFileSystem.FOLDS_CASE, "true");
    distinct.run(oneRowTo("ny", "NJ"));
    assertThat(distinct.names()).filteredOn(name -> name.startsWith("n")).hasSize(4);
  }

  @Test
  void closingReportsProgressForEveryFile() throws Exception {
    AtomicInteger reports = new AtomicInteger();
    rowBins(1)
        .run(
            context -> {
              @SuppressWarnings("unchecked")
              MapContext<Object, Object, Object, Object> task =
                  (MapContext<Object, Object, Object, Object>) context;
              Bins bins =
                  new Bins(
                      new WrappedMapper<>().new Context(task) {
                        @Override
                        public void progress() {
                          reports.incrementAndGet();
                        }
                      });
              for (int i = 0; i < 20; i++) {
                bins.write(i, NONE, "row");
              }
              reports.set(0);
              bins.close();
            });
    assertThat(reports.get()).isGreaterThanOrEqualTo(20);
  }

  @Test
  void samplingWritesAndCountsNothing() throws Exception {
    ScriptedJob run = rowBins(1).set("shufflekit.sampling", "true");
    run.run(oneRowTo("a"));
    assertThat(run.names()).isEmpty();
    assertThat(run.binCounts()).isEmpty();
  }
}
