package org.shufflekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shufflekit.runner.JobCommand.Outcome;

/** The jobs on files as people save them: each is read as its clean form, or refused by name. */
class SavedFilesTest {
  private static final String TINY_SPLITS = "-Dmapreduce.input.fileinputformat.split.maxsize=";

  @TempDir Path folder;

  static Stream<Arguments> readable() {
    return Stream.of(
        argumentSet(
            "as Windows saves it",
            "dwell-time",
            "\uFEFFEve,female,90\r\n\r\n,,\r\nEve,female,40",
            "Eve\t130\n"),
        argumentSet(
            "title and reordered header",
            "dwell-time",
            "March\n\nMinutes;Name;Gender\n90; Eve ;Female\n40;Eve;FEMALE\n",
            "Eve\t130\n"),
        argumentSet(
            "quoted",
            "dwell-time",
            "\"Day, Eve\",\"female\",\"130\"\n\"a\nb\",female,140\n",
            "Day, Eve\t130\n\"a\nb\"\t140\n"),
        argumentSet(
            "spellings of a day",
            "daily-visits",
            "u,2024-03-05T23:59:59.5\nu,2024/3/5 0:00\nu,2024-03-05\nu,1709596800\nu,1709596800000\nu,2024-03-06T07:00:00+08:00\n",
            "u\t2024-03-05\t6\n"),
        argumentSet(
            "--time-format",
            "daily-visits --time-format=dd/MM/yyyy",
            "u,05/03/2024\n",
            "u\t2024-03-05\t1\n"),
        argumentSet(
            "--decimal-comma",
            "dwell-time --decimal-comma",
            "Eve;female;1.234,5\n",
            "Eve\t1234.5\n"),
        argumentSet(
            "--header", "dwell-time --header --gender=女", "姓名,性别,分钟\n王芳,女,130\n", "王芳\t130\n"),
        argumentSet(
            "--delimiter",
            "dwell-time --no-header --delimiter=#",
            "Eve,D#female#130\n",
            "Eve,D\t130\n"));
  }

  static Stream<Arguments> refused() {
    return Stream.of(
        argumentSet(
            "unknown header", "dwell-time --gender=女", "姓名,性别,分钟\n王芳,女,130\n", List.of("--header")),
        argumentSet(
            "not a number",
            "dwell-time",
            "Eve,female,1\nEve,female,many\n",
            List.of("in:2", "minutes", "many")),
        argumentSet(
            "open quote",
            "dwell-time",
            "Eve,female,1\n\"Fay,female,2\nGil,male,3\n",
            List.of("in:2", "quote")),
        argumentSet(
            "day or month", "daily-visits", "u,05/03/2024 12:00\n", List.of("--time-format")),
        argumentSet("eight digits", "daily-visits", "u,20240305\n", List.of("--time-format")),
        argumentSet(
            "no such day",
            "daily-visits",
            "u,2024-04-30\nu,2024-04-31\n",
            List.of("in:2", "2024-04-31")),
        argumentSet(
            "decimal comma",
            "dwell-time",
            "Eve;female;1\nEve;female;2,500\n",
            List.of("in:2", "--decimal-comma")),
        argumentSet("endless number", "number-sum", "1 1e999999999\n", List.of("in:1", "digits")),
        argumentSet(
            "in a later split",
            "pair-sort " + TINY_SPLITS + 1000,
            "1 1\n".repeat(700) + "x 1\n",
            List.of("in:701")));
  }

  @ParameterizedTest
  @MethodSource("readable")
  void givesTheCleanFormsResult(String command, String file, String result) throws IOException {
    Outcome outcome = run(command, Files.writeString(folder.resolve("in"), file), "-");

    assertThat(outcome.lines()).isEqualTo(result.lines().toList());
  }

  @ParameterizedTest
  @MethodSource("refused")
  void refusesByName(String command, String file, List<String> words) throws IOException {
    assertRefused(command, Files.writeString(folder.resolve("in"), file), words);
  }

  @ParameterizedTest
  @ValueSource(strings = {"GBK", "UTF-16"})
  void anotherEncodingMustBeNamed(String encoding) throws IOException {
    Path in = Files.writeString(folder.resolve("in"), "王芳,female,130\n", Charset.forName(encoding));

    assertRefused("dwell-time", in, List.of("--encoding"));
    assertThat(run("dwell-time --encoding=" + encoding, in, "-").lines())
        .containsExactly("王芳\t130");
  }

  @Test
  void eachFileHasItsOwnHeaderAndASplitHasNone() throws IOException {
    Path in = Files.createDirectory(folder.resolve("my logs, 2024"));
    Files.writeString(
        in.resolve("a b"), "username,timestamp,action\n" + "eve,1709596800,pay\n".repeat(3));
    Files.writeString(in.resolve("c"), "action,username,timestamp\npay,eve,1709596800\n");

    assertThat(run("user-actions " + TINY_SPLITS + 20, in, "-").lines())
        .containsExactly("eve\tpay\t4");
  }

  @Test
  void skippedRowsAreKept() throws IOException {
    Path in = Files.writeString(folder.resolve("in"), "Eve,female,130\nFay,female,N/A\nGil,male\n");
    Path out = folder.resolve("out");

    assertThat(run("dwell-time --bad-records=skip", in, out.toString()).err())
        .contains("2 rejected");

    assertThat(out.resolve("part-r-00000")).hasContent("Eve\t130");
    assertThat(out.resolve("_rejected").toFile().listFiles())
        .singleElement()
        .satisfies(file -> assertThat(file).content().contains("Fay", "Gil"));
  }

  @Test
  void gzipIsReadWholeOrNotAtAll() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GZIPOutputStream gzip = new GZIPOutputStream(bytes)) {
      for (int i = 1; i <= 10_000; i++) {
        gzip.write((i + "\n").getBytes(UTF_8));
      }
    }
    Path in = Files.write(folder.resolve("in.gz"), bytes.toByteArray());
    assertThat(run("number-sum", in, "-").lines()).containsExactly("sum\t50005000");

    Files.write(in, Arrays.copyOf(bytes.toByteArray(), bytes.size() / 2));
    assertRefused("number-sum --bad-records=skip", in, List.of("in.gz"));
  }

  private void assertRefused(String command, Path in, List<String> words) {
    Outcome outcome = run(command, in, folder.resolve("out").toString());

    assertThat(outcome.status()).isNotZero();
    assertThat(outcome.err()).contains(words).doesNotContain("\tat ");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  private static Outcome run(String command, Path in, String output) {
    List<String> words = new ArrayList<>(List.of(command.split(" ")));
    Catalog.Entry job = Catalog.find(words.remove(0)).orElseThrow();
    words.addAll(List.of(in.toString(), output));
    return job.newCommand().run(words.toArray(String[]::new));
  }
}
