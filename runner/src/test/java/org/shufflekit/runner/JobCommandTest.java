package org.shufflekit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shufflekit.runner.JobCommand.Outcome;

@Timeout(120)
class JobCommandTest {
  @TempDir Path folder;
  @TempDir Path temporary;
  private Path in;
  private Path out;

  @BeforeEach
  void writeInput() throws IOException {
    in = Files.writeString(folder.resolve("in"), "b,2\na,1\n");
    out = folder.resolve("out");
  }

  @AfterEach
  void noTemporaryFilesAreLeft() {
    assertThat(temporary).isEmptyDirectory();
  }

  @Test
  void writesAFolderInHadoopsLayoutAndASummary() {
    Outcome outcome = run(in, out);

    assertThat(outcome.lines()).isEmpty();
    assertThat(out.toFile().list()).containsExactlyInAnyOrder("_SUCCESS", "part-r-00000");
    assertThat(out.resolve("part-r-00000")).hasContent("a\t1\nb\t2\n");
    assertThat(outcome.err())
        .startsWith("copy-rows: read 2 rows from 1 file; wrote 2 rows to " + out + " in ")
        .contains("\n  inputs: 1\n");
  }

  @Test
  void printsEveryPartAndTheHeaderOnce() {
    assertThat(run("--with-header", "--reducers", 3, in, "-").lines())
        .startsWith("name\tn")
        .containsExactlyInAnyOrder("name\tn", "a\t1", "b\t2");
  }

  @Test
  void pathsAreLiteral() throws IOException {
    Path odd = Files.move(in, folder.resolve("12:30 [a],{b}"));
    Path oddOutput = folder.resolve("out 12:30,[c]");

    assertThat(run(odd, odd, oddOutput).lines()).isEmpty();
    assertThat(oddOutput.resolve("part-r-00000")).hasContent("a\t1\nb\t2\n");
  }

  @Test
  void aBadRowIsNamedWithoutAStackTraceAndLeavesNoOutput() throws IOException {
    Files.writeString(in, "a,1\nb,lots\n");

    Outcome outcome = run(in, out);

    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err()).hasLineCount(1).contains("in:2", "lots");
    assertThat(out).doesNotExist();
    assertThat(run("--verbose", in, out).err()).contains("\tat ");
  }

  @Test
  void skippedRowsGoToStandardErrorWhenResultsArePrinted() throws IOException {
    Files.writeString(in, "a,1\nb,lots\n");

    Outcome outcome = run("--bad-records", "skip", in, "-");

    assertThat(outcome.lines()).containsExactly("a\t1");
    assertThat(outcome.err()).contains("b,lots", "1 rejected");
  }

  @Test
  void skippingEveryRowIsAFailure() throws IOException {
    Files.writeString(in, "name,n\na,x\nb,y\n");

    Outcome outcome = run("--bad-records", "skip", in, out);

    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err()).contains("every row is bad");
    assertThat(out).doesNotExist();
  }

  @Test
  void startsOverWithWholeFilesWhenASplitFallsInsideQuotes() throws IOException {
    String cell = "\"a\n" + "x,1\n".repeat(6) + "no number\nz\"";
    Files.writeString(in, "b,2\n" + cell + ",1\n");

    Outcome outcome = run("-Dmapreduce.input.fileinputformat.split.maxsize=12", in, out);

    assertThat(outcome.lines()).isEmpty();
    assertThat(out.resolve("part-r-00000")).hasContent(cell + "\t1\nb\t2\n");
  }

  @Test
  void anExistingOutputIsLeftAlone() throws IOException {
    Files.writeString(Files.createDirectory(out).resolve("keep"), "precious");

    Outcome outcome = run(in, out);

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(out.toString(), "already exists");
    assertThat(out.resolve("keep")).hasContent("precious");
  }

  @Test
  void anOutputThatCannotBeCreatedIsNamed() {
    Outcome outcome = run(in, in.resolve("out"));

    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err()).contains("Cannot create " + in.resolve("out"));
  }

  @Test
  void aMissingInputIsNamed() {
    Outcome outcome = run(folder.resolve("nowhere.txt"), out);

    assertThat(outcome.status()).isNotZero();
    assertThat(outcome.err()).contains("nowhere.txt");
    assertThat(out).doesNotExist();
  }

  @Test
  void aSecondRunLeavesTheFirstsOutputAlone() throws Exception {
    Path flag = folder.resolve("paused");
    FutureTask<Outcome> first = new FutureTask<>(() -> run("--pause-on", flag, in, out));
    new Thread(first).start();
    CopyRows.awaitPause(flag);

    Outcome second = run(in, out);
    Files.delete(flag);

    assertThat(second.err()).contains("still going");
    assertThat(first.get().status()).isZero();
    assertThat(out.resolve("part-r-00000")).hasContent("a\t1\nb\t2\n");
  }

  @Test
  void anInterruptStopsTheTasksAndLeavesNoOutput() throws Exception {
    Path flag = folder.resolve("paused");
    FutureTask<Outcome> run = new FutureTask<>(() -> run("--pause-on", flag, in, out));
    Thread thread = new Thread(run);
    thread.start();
    CopyRows.awaitPause(flag);

    thread.interrupt();

    assertThat(run.get().err()).contains("Interrupted");
    assertThat(out).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({
    "--reducers=0, at least 1",
    "--shuffle=fast, fast",
    "--zone=Mars, Invalid --zone Mars",
    "--encoding=klingon, Invalid --encoding klingon",
    "--compress=rar, rar",
    "--header --no-header, both",
    "--principal=ann, --keytab",
    "--principal=ann --keytab=absent.keytab, absent.keytab",
    "--principal=ann --keytab=pom.xml, hadoop.security.authentication",
    "-conf absent.xml, absent.xml",
    "-files absent.txt, absent.txt",
    "--unknown, --unknown"
  })
  void aWrongOptionIsRefusedByName(String options, String message) {
    List<Object> arguments = new ArrayList<>(List.of(options.split(" ")));
    arguments.addAll(List.of(in, out));

    Outcome outcome = run(arguments.toArray());

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(message).hasLineCount(1);
    assertThat(out).doesNotExist();
  }

  @Test
  void anOutputThatHadoopWouldRewriteIsRefused() {
    assertThat(run(in, folder.resolve("${user.name}")).status()).isEqualTo(2);
  }

  @Test
  void settingsComeFromAFileAndThenFromTheCommandLine() throws IOException {
    Path file = folder.resolve("site.xml");
    Files.writeString(
        file,
        "<configuration><property><name>mapreduce.job.reduces</name><value>2</value></property></configuration>");

    run("-conf", file, in, out);
    run("-D", "mapreduce.job.reduces=3", "-conf", file, in, folder.resolve("three"));

    assertThat(out.toFile().list()).contains("part-r-00001").hasSize(3);
    assertThat(folder.resolve("three").toFile().list()).hasSize(4);
  }

  @Test
  void helpShowsTheJobsOptionsTheStandardOnesAndTheExample() {
    assertThat(run("--help").out()).contains("--pause-on", "--reducers", "copy-rows in out");
  }

  @Test
  void aFileOfTheWorkingFolderNeverStandsInForOneThatIsSent() {
    Outcome outcome = run("-files", in + "#pom.xml", in, out);

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("would read " + Path.of("pom.xml").toAbsolutePath());
    assertThat(run("-files", "pom.xml#pom.xml", in, out).status()).isZero();
  }

  @Test
  void explainRunsNothing() {
    assertThat(run("--explain", in, out).lines()).isNotEmpty();
    assertThat(out).doesNotExist();
  }

  private Outcome run(Object... arguments) {
    List<String> words = new ArrayList<>(List.of("-Dhadoop.tmp.dir=" + temporary));
    for (Object argument : arguments) {
      words.add(argument.toString());
    }
    return new CopyRows().run(words.toArray(String[]::new));
  }
}
