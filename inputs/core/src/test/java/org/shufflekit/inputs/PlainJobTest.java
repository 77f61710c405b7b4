package org.shufflekit.inputs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormatCounter;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The formats in jobs on Hadoop's local runner, with nothing else of shufflekit. */
class PlainJobTest {
  @TempDir java.nio.file.Path folder;

  /** Keeps women, and rejects negative minutes. */
  public static class Women extends RowMapper<Text, Text> {
    private static final Word FEMALE = Word.of("female");

    @Override
    protected void map(Row row, Context context) throws IOException, InterruptedException {
      if (row.decimal(2).unscaled() < 0) {
        row.filteredOut(2);
        row.reject("negative minutes");
        row.reject("still negative");
      } else if (row.is(1, FEMALE)) {
        context.write(row.lowerCase(0), row.text(2));
      } else {
        row.filteredOut(1);
      }
    }
  }

  /** An ordinary mapper, which knows nothing of chunks. */
  public static class Places extends Mapper<Position, Row, Text, Text> {
    @Override
    protected void map(Position position, Row row, Context context)
        throws IOException, InterruptedException {
      context.write(new Text(position.describe()), row.text(0));
    }
  }

  /** Meets a limit of another module, and shows the test what the task then throws. */
  public static class PastALimit extends RowMapper<Text, Text> {
    static volatile String thrown = "";

    @Override
    protected void map(Row row, Context context) {
      throw new IllegalArgumentException("Too long: raise shufflekit.some.limit");
    }

    @Override
    public void run(Context context) throws IOException, InterruptedException {
      try {
        super.run(context);
      } catch (InputException e) {
        thrown = e.getMessage();
        throw e;
      }
    }
  }

  @Test
  void aLimitMetInTheMapperNamesTheRow() throws Exception {
    Job job = job("\nAnn,f,1\n");
    job.setMapperClass(PastALimit.class);
    assertThat(job.waitForCompletion(false)).isFalse();
    assertThat(PastALimit.thrown).endsWith("in:2: Too long: raise shufflekit.some.limit");
  }

  private Job job(String input) throws IOException {
    Files.writeString(folder.resolve("in"), input);
    Job job = Job.getInstance();
    Inputs.add(job.getConfiguration(), folder.resolve("in").toString());
    RowInputFormat.configure(job, Harness.DWELL);
    InputSettings.setBadRecords(job.getConfiguration(), BadRecords.SKIP);
    job.setMapperClass(Women.class);
    job.setOutputKeyClass(Text.class);
    FileOutputFormat.setOutputPath(job, new Path(folder.resolve("out").toString()));
    return job;
  }

  private List<String> lines(String subfolder) throws IOException {
    List<String> lines = new ArrayList<>();
    try (Stream<java.nio.file.Path> files = Files.list(folder.resolve(subfolder))) {
      for (java.nio.file.Path file : files.sorted().toList()) {
        if (!file.getFileName().toString().matches("[._].*")) {
          lines.addAll(Files.readAllLines(file));
        }
      }
    }
    return lines.stream().map(line -> line.replace(folder + "/", "")).toList();
  }

  @Test
  void everyRowIsUsedFilteredOrKeptAside() throws Exception {
    Job job =
        job(
            """
            Report
            name;gender;minutes
            ÅNN;Female;200

            Bea;female;N/A
            Cy;male;5
            Dot;female
            Eve;female;-1
            """);
    FileInputFormat.setMaxInputSplitSize(job, 40);
    assertThat(job.waitForCompletion(false)).isTrue();

    assertThat(lines("out")).containsExactly("ånn\t200");
    assertThat(lines("out/" + Inputs.REJECTED_FOLDER))
        .containsExactlyInAnyOrder(
            "in:5\tminutes\tN/A\tis not a number\tBea;female;N/A",
            "in:7\t\t\t\"too few cells in \"\"Dot;female\"\": 2 instead of 3\"\tDot;female",
            "in:8\t\t\tnegative minutes\tEve;female;-1");
    InputSummary read = InputSummary.of(job);
    assertThat(List.of(read.files(), read.rowsRead(), read.blankRows()))
        .containsExactly(1L, 5L, 1L);
    assertThat(List.of(read.rowsUsed(), read.rowsFiltered(), read.rowsRejected()))
        .containsExactly(1L, 1L, 3L);
    assertThat(read.everyRowWasBad()).isFalse();
    assertThat(read.notes())
        .containsExactly("Inferred: a header, semicolon-separated, title lines above the header");
  }

  @Test
  void aFilterThatMatchedNothingShowsWhatItSaw() throws Exception {
    Job job = job("Ann,F,1\nBob,M,2\nCat,F,3\n");
    assertThat(job.waitForCompletion(false)).isTrue();
    assertThat(InputSummary.of(job).notes())
        .contains("No row matched the filter on gender. Values seen: \"F\", \"M\"");
  }

  @Test
  void theSummaryTellsWhenEveryRowWasBad() throws Exception {
    Job job = job("Ann,female,x\n");
    assertThat(job.waitForCompletion(false)).isTrue();
    assertThat(InputSummary.of(job).everyRowWasBad()).isTrue();
  }

  @Test
  void partOfACellIsNeverARowEvenWhenSkipping() throws Exception {
    Job job = job("Ann,female,1\n\"x\nFake,female,9\ny\",female,2\n");
    FileInputFormat.setMaxInputSplitSize(job, 16);
    assertThat(job.waitForCompletion(false)).isFalse();
    assertThat(folder.resolve("out/_SUCCESS")).doesNotExist();
  }

  @Test
  void anOrdinaryMapperSeesOnlyGoodRows() throws Exception {
    Job job = job("Ann,f,1\nBad\n\nBea,f,2\n");
    job.setMapperClass(Places.class);
    job.setNumReduceTasks(0);
    assertThat(job.waitForCompletion(false)).isTrue();
    assertThat(lines("out")).containsExactly("in:1\tAnn", "in:4\tBea");
  }

  @Test
  void linesAndOffsetsAreThoseOfTextInputFormat() throws Exception {
    Job job = job("one\r\n\n\"two\nthree");
    job.setInputFormatClass(LineInputFormat.class);
    job.setMapperClass(Mapper.class);
    job.setOutputKeyClass(LongWritable.class);
    FileInputFormat.setMaxInputSplitSize(job, 6);
    assertThat(job.waitForCompletion(false)).isTrue();
    assertThat(lines("out")).containsExactly("0\tone", "5\t", "6\t\"two", "11\tthree");
  }

  /** Written for TextInputFormat. */
  public static class FileLines extends Mapper<LongWritable, Text, Text, Text> {
    private long lines;

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      assertThat(context.getCounter(TaskCounter.MAP_INPUT_RECORDS).getValue()).isEqualTo(++lines);
      String file = ((FileSplit) context.getInputSplit()).getPath().getName();
      context.write(new Text(file + "@" + offset), line);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1 << 20, 1 << 30})
  void aConfiguredMapperSeesAndCountsWhatTextInputFormatGives(int splitBytes) throws Exception {
    List<String> expected = new ArrayList<>();
    StringBuilder input = new StringBuilder();
    for (int i = 0; i < 100_000; i++) {
      String line = "x".repeat(i % 50);
      expected.add("in@" + input.length() + "\t" + line);
      input.append(line).append('\n');
    }
    Job job = job(input.toString());
    job.setMapperClass(FileLines.class);
    LineInputFormat.configure(job);
    LineInputFormat.configure(job);
    job.setNumReduceTasks(0);
    FileInputFormat.setMaxInputSplitSize(job, splitBytes);
    assertThat(job.waitForCompletion(false)).isTrue();
    assertThat(lines("out").stream().sorted()).isEqualTo(expected.stream().sorted().toList());
    Counters counters = job.getCounters();
    assertThat(counters.findCounter(TaskCounter.MAP_INPUT_RECORDS).getValue()).isEqualTo(100_000);
    assertThat(counters.findCounter(FileInputFormatCounter.BYTES_READ).getValue())
        .isGreaterThanOrEqualTo(input.length());
  }

  @Test
  void aMapperSetAfterConfigureIsTheOneThatRuns() throws Exception {
    Job job = job("one\ntwo\n");
    LineInputFormat.configure(job);
    job.setMapperClass(FileLines.class);
    assertThat(job.waitForCompletion(false)).isTrue();
    assertThat(lines("out")).containsExactly("in@0\tone", "in@4\ttwo");
  }

  @Test
  void aFormatSetAfterConfigureFeedsTheSameMapper() throws Exception {
    Job job = job("one\ntwo\n");
    job.setMapperClass(FileLines.class);
    LineInputFormat.configure(job);
    job.setInputFormatClass(TextInputFormat.class);
    assertThat(job.waitForCompletion(false)).isTrue();
    assertThat(lines("out")).containsExactly("in@0\tone", "in@4\ttwo");
  }
}
