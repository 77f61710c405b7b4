package org.shufflekit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Faults, and a terminal, that only a process of its own can meet. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
class ProcessFaultsTest {
  @TempDir Path folder;
  @TempDir Path temporary;
  private Process process;

  @BeforeEach
  void writeInput() throws IOException {
    Files.writeString(folder.resolve("in"), "name,1\n".repeat(200_000));
  }

  @AfterEach
  void stopProcess() {
    process.destroyForcibly();
  }

  /**
   * The JVM takes SIGINT the same way, but a build that runs in the background ignores that one.
   */
  @Test
  void sigtermLeavesNoOutputAndNoTemporaryFiles() throws Exception {
    start("true", "--pause-on=paused");
    CopyRows.awaitPause(folder.resolve("paused"));

    process.destroy();

    assertFailedCleanly("Interrupted");
  }

  @Test
  void aWriteThatTheSystemRefusesIsNamedAndLeavesNothing() throws Exception {
    start("ulimit -f 1000");

    assertFailedCleanly("Cannot write " + temporary);
  }

  @Test
  void afterSigkillTheNextRunSaysWhatTheFolderIs() throws Exception {
    start("true", "--pause-on=paused");
    CopyRows.awaitPause(folder.resolve("paused"));

    process.destroyForcibly().waitFor();

    assertThat(folder.resolve("out/_SUCCESS")).doesNotExist();
    assertThat(new CopyRows().run(folder + "/in", folder + "/out").err())
        .contains("unfinished output", "process " + process.pid(), temporary.toString());
  }

  @Test
  void aTerminalGetsABarThatIsErasedBeforeTheSummary() throws Exception {
    start("export JDK_JAVA_OPTIONS=-Dshufflekit.terminal=true", "--pause-on=paused");
    CopyRows.awaitPause(folder.resolve("paused"));
    while (process.isAlive() && !Files.readString(folder.resolve("err")).contains("0% [")) {
      Thread.sleep(10);
    }

    Files.delete(folder.resolve("paused"));

    assertThat(process.waitFor()).isZero();
    assertThat(folder.resolve("err")).content().contains("0% [", "\r\u001b[Kcopy-rows: read");
  }

  @Test
  void runsInOneFolderThatSendFilesOfOneNameTakeTurns() throws Exception {
    Files.writeString(folder.resolve("in"), "name,1\n");
    Files.writeString(folder.resolve("a"), "first");
    Files.writeString(folder.resolve("b"), "second");
    start("true", "-files", "a#sent", "--pause-on=paused");
    CopyRows.awaitPause(folder.resolve("paused"));
    Process first = process;
    try {
      startInto("other", "true", "-files", "b#sent");
      while (process.isAlive() && !Files.readString(folder.resolve("err")).contains("waiting")) {
        Thread.sleep(10);
      }
      Files.delete(folder.resolve("paused"));

      assertThat(first.waitFor()).isZero();
      assertThat(process.waitFor()).isZero();
    } finally {
      first.destroyForcibly();
    }
    assertThat(folder.resolve("out/part-r-00000")).content().contains("first");
    assertThat(folder.resolve("other/part-r-00000")).content().contains("second");
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("in", "a", "b", "err", "out", "other");
  }

  private void assertFailedCleanly(String message) throws InterruptedException {
    assertThat(process.waitFor()).isNotZero();
    assertThat(folder.resolve("err")).content().contains(message).hasLineCount(1);
    assertThat(folder.resolve("out")).doesNotExist();
    assertThat(temporary).isEmptyDirectory();
  }

  private void start(String shellSetup, String... options) throws IOException {
    startInto("out", shellSetup, options);
  }

  private void startInto(String output, String shellSetup, String... options) throws IOException {
    List<String> command = new ArrayList<>(List.of("sh", "-c", shellSetup + "; exec \"$@\"", "sh"));
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(
        List.of("-Djava.io.tmpdir=" + temporary, "-cp", System.getProperty("java.class.path")));
    command.add(CopyRows.class.getName());
    command.addAll(List.of(options));
    command.addAll(List.of("in", output));
    process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectError(folder.resolve("err").toFile())
            .start();
  }
}
