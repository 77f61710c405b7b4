package org.shufflekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.shufflekit.runner.JobCommand.Outcome;
import picocli.CommandLine.Command;

class MainTest {
  static List<Catalog.Entry> jobs() {
    return Catalog.JOBS;
  }

  static Stream<Catalog.Entry> scenarios() {
    return Catalog.JOBS.stream().filter(job -> !job.demoSamples().isEmpty());
  }

  @Test
  void theDemoShowsEachSampleBesideItsResult() throws IOException {
    assertThat(shufflekit("demo").lines())
        .contains("  1 2 3 4  |  sum  55", "  1991 06  |  1979  1979 02")
        .filteredOn(line -> line.startsWith("$ ./shufflekit "))
        .hasSize(7);
  }

  @Test
  void theVersionIsTheBuilds() throws IOException {
    assertThat(shufflekit("--version").out()).matches("shufflekit \\d+\\.\\d+\\S*\n");
  }

  @Test
  void anUnknownJobIsAWrongCallThatListsTheJobs() throws IOException {
    Outcome outcome = shufflekit("dwel-time", "in", "out");

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("dwel-time", "dwell-time");
  }

  @ParameterizedTest
  @MethodSource("jobs")
  void eachJobsHelpHasAnExampleThatRuns(Catalog.Entry job) throws IOException {
    assertThat(job.type().getAnnotation(Command.class).name()).isEqualTo(job.name());
    assertThat(shufflekit("--help").out()).contains(job.name() + " ");
    List<String> help =
        job.newCommand().run("--help").out().replaceAll("\\\\\n *", "").lines().toList();
    String example = help.get(help.indexOf("Example:") + 1).strip();
    assertThat(example).startsWith("./shufflekit " + job.name() + " ");

    String[] arguments =
        Stream.of(example.split(" "))
            .skip(2)
            .map(word -> word.replace("'", "").replaceFirst("^jobs/", "../"))
            .toArray(String[]::new);

    assertThat(job.newCommand().run(arguments).lines()).isNotEmpty();
  }

  @ParameterizedTest
  @MethodSource("scenarios")
  void eachScenarioWritesAvro(Catalog.Entry job, @TempDir Path folder) {
    Path out = folder.resolve("out");
    String samples = "../" + job.name() + "/samples";

    assertThat(job.newCommand().run("--format=avro", samples, out.toString()).lines()).isEmpty();

    assertThat(out.toFile().listFiles((parent, name) -> !name.equals("_SUCCESS")))
        .isNotEmpty()
        .allSatisfy(file -> assertThat(recordsIn(file)).isNotEmpty());
  }

  private static List<GenericRecord> recordsIn(File file) throws IOException {
    List<GenericRecord> records = new ArrayList<>();
    try (var reader = new DataFileReader<>(file, new GenericDatumReader<GenericRecord>())) {
      reader.forEach(records::add);
    }
    return records;
  }

  private static Outcome shufflekit(String... arguments) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Main.runWithoutJob(
            arguments, new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8));
    return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
  }
}
