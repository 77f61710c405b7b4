package org.shufflekit.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shufflekit.benchmarks.data.DataCache;
import org.shufflekit.benchmarks.data.Dataset;
import org.shufflekit.benchmarks.data.Scenario;
import org.shufflekit.benchmarks.results.Result;

class HeatTest {
  private static final Dataset ROWS = Dataset.of(Scenario.ACTIONS, 100);

  @TempDir Path root;

  /** A launcher whose jobs are filters, so that the harness runs real but instant processes. */
  @BeforeEach
  void writeLauncher() throws IOException {
    String script =
        """
        #!/bin/sh
        [ "$1" = --version ] && exit
        echo "$1" >> "$(dirname "$0")/turns"
        mkdir "$3" && "$1" < "$2" > "$3/part"
        """;
    Files.setPosixFilePermissions(
        Files.writeString(root.resolve("shufflekit"), script),
        PosixFilePermissions.fromString("rwx------"));
  }

  @Test
  void contendersTakeTurnsAndOnlyAgreeingOnesGiveARatio() throws Exception {
    List<Workload.Peer> peers =
        Stream.of("sort", "head", "false")
            .map(name -> new Workload.Peer(name, filter(name), 2, true))
            .toList();
    Workload workload = new Workload("group", "copy", Fingerprint.ANY_ORDER, filter("cat"), peers);
    Heat heat =
        new Heat(
            new Processes(root, root, /* syncsDisks= */ false),
            new DataCache(root, 1, 1),
            root.resolve("output"));
    heat.enter(workload);
    heat.enter(workload);
    heat.runRound();
    heat.runRound();

    assertThat(Files.readAllLines(root.resolve("turns")))
        .containsExactly("cat", "sort", "head", "false", "cat", "sort", "head");
    Result result = heat.result(workload, peers.get(0));
    assertThat(result.ratio() * result.seconds() / result.peerSeconds()).isBetween(0.999, 1.001);
    assertThatThrownBy(() -> heat.result(workload, peers.get(1))).hasMessage("the results differ");
    assertThatThrownBy(() -> heat.result(workload, peers.get(2)))
        .hasMessageStartingWith("false failed: exit status 1");
  }

  @Test
  void driftThatHitsBothContendersIsNoError() {
    assertThat(Heat.relativeError(List.of(1.0, 4.0), List.of(2.0, 8.0))).isZero();
    assertThat(Heat.relativeError(List.of(1.0), List.of(3.0))).isZero();
    assertThat(Heat.relativeError(List.of(1.0, 1.0), List.of(1.0, Math.exp(0.2))))
        .isBetween(0.0999, 0.1001);
  }

  private static Contender filter(String command) {
    return Contender.of(Program.LAUNCHER, command, ROWS);
  }
}
