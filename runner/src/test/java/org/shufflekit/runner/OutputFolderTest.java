package org.shufflekit.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two runs that have both seen the same OUTPUT to be absent. */
class OutputFolderTest {
  private final Configuration conf = new Configuration(false);
  private Path out;
  private OutputFolder winner;
  private OutputFolder loser;

  @BeforeEach
  void winnerClaimsAndWrites(@TempDir Path folder) throws IOException {
    out = folder.resolve("out");
    winner = new OutputFolder(new org.apache.hadoop.fs.Path(out.toUri()), "out", conf);
    loser = new OutputFolder(winner.path(), "out", conf);
    winner.checkAbsent();
    loser.checkAbsent();
    winner.claim("winner", conf);
    Files.writeString(out.resolve("part"), "rows");
  }

  @Test
  void theLoserIsRefusedWhileTheWinnerRuns() throws IOException {
    assertThatThrownBy(() -> loser.claim("loser", conf)).hasMessageContaining("(winner, process");
    loser.discard();

    assertThat(out.toFile().list()).containsExactlyInAnyOrder("_RUNNING", "part");
  }

  @Test
  void theLoserIsRefusedAfterTheWinnerHasFinished() throws IOException {
    winner.keep();

    assertThatThrownBy(() -> loser.claim("loser", conf)).hasMessageContaining("already exists");
    loser.discard();

    assertThat(out.toFile().list()).containsExactly("part");
  }
}
