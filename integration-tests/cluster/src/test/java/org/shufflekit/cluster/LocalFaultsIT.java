package org.shufflekit.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shufflekit.cluster.Program.Running;

/** {@code ./shufflekit} with no cluster, on disks that are really full or read-only. */
class LocalFaultsIT {
  private static Path root;
  private static Path pairs;
  private static Path tagged;

  private Path folder;
  private Path results;
  private Path temporary;

  @BeforeAll
  static void writeInputs() throws IOException {
    root = Workspace.newFolder(LocalFaultsIT.class);
    Rows rows = new Rows();
    pairs = Rows.write(root.resolve("pairs"), 1_000_000, i -> rows.number(9999) + " " + i);
    tagged = Rows.write(root.resolve("tagged"), 100_000, rows::tagged);
  }

  @BeforeEach
  void makeFolders() throws IOException {
    folder = Files.createTempDirectory(root, "test");
    results = Files.createDirectory(folder.resolve("results"));
    temporary = Files.createDirectory(folder.resolve("temporary"));
  }

  @Test
  void aFullOutputDiskIsNamed() throws Exception {
    mount(results, "size=1m");

    assertFailsCleanly(sort("out").start(), "No space left on device", results.toString());
  }

  @Test
  void aFullDiskUnderBinsIsNamed() throws Exception {
    mount(results, "size=1m");

    assertFailsCleanly(
        launcher().with("tag-binning", tagged, results.resolve("out")).start(),
        "No space left on device",
        results.toString());
  }

  /** The first size is too small to submit the job, and the second for its map output. */
  @ParameterizedTest
  @ValueSource(strings = {"size=64k", "size=4m"})
  void aFullTemporaryDiskIsNamed(String size) throws Exception {
    mount(temporary, size);

    assertFailsCleanly(sort("out").start(), "space", temporary.toString());
  }

  @Test
  void anUnwritableOutputFolderIsNamed() throws Exception {
    mount(results, "ro");

    assertFailsCleanly(sort("out").start(), "Read-only file system", results.toString());
  }

  @Test
  void anUnwritableTemporaryFolderIsNamed() throws Exception {
    mount(temporary, "ro");

    assertFailsCleanly(sort("out").start(), "Read-only file system", temporary.toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"INT", "TERM"})
  void aSignalLeavesNothing(String signal) throws Exception {
    // Interpreted, the job is far from done when the signal comes.
    Running run = sort("out").env("JAVA_OPTS", "-Xint").start();
    Path started = results.resolve("out/_temporary");
    Await.until("the job runs", () -> run.isStillRunning() && Files.exists(started));

    run.signal(signal);

    assertFailsCleanly(run, "Interrupted");
  }

  @Test
  void runsStartedAtOnceLeaveEachOtherAloneAndOneWinsASharedOutput() throws Exception {
    List<Running> rivals = List.of(sort("shared").start(), sort("shared").start());
    Running bystander = sort("own").start();

    bystander.succeeds();
    List<String> refusals = new ArrayList<>();
    for (Running rival : rivals) {
      if (rival.status() != 0) {
        refusals.add(rival.fails());
      }
    }
    assertThat(refusals).singleElement().asString().containsAnyOf("unfinished", "already exists");
    Results shared = Results.local(results.resolve("shared"));
    assertThat(shared.files()).containsKey("_SUCCESS");
    assertThat(shared.rows().get("part-r")).hasSize(1_000_000);
    assertThat(shared.checksum()).isEqualTo(Results.local(results.resolve("own")).checksum());
    assertThat(temporary).isEmptyDirectory();
  }

  private Program launcher() {
    return Program.launcher(folder).env("TMPDIR", temporary);
  }

  private Program sort(String output) {
    return launcher().with("pair-sort", pairs, results.resolve(output));
  }

  /** Only this test's own mount namespace sees it. */
  private void mount(Path place, String options) throws Exception {
    new Program("mount", folder)
        .with("mount", "-t", "tmpfs", "-o", options, "tmpfs", place)
        .start()
        .succeeds();
  }

  private void assertFailsCleanly(Running run, String... message) throws Exception {
    assertThat(run.fails()).contains(message);
    assertThat(results).isEmptyDirectory();
    assertThat(temporary).isEmptyDirectory();
  }
}
