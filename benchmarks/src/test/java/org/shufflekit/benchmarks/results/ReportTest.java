package org.shufflekit.benchmarks.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  @Test
  void theLatestResultReachesTheTableAndTheChart(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("results.tsv");
    ResultsFile.append(file, new Result("jobs", "join", "expert", 5_000_000, 1, 9, 9, 0, 2.5));
    ResultsFile.append(file, new Result("jobs", "join", "expert", 5_000_000, 2, 4, 2, 0.25, 2.5));
    List<Result> results = ResultsFile.read(file);

    assertThat(ReportCommand.tables(results))
        .contains("| `join` | 5 | 2.00 | expert | 4.00 | 2.00 +/- 0.25 | 2.50, missed |")
        .doesNotContain("9.00");
    assertThat(Chart.of(results)).contains(">join<", ">2.00<", "class='short' x='290'");
  }
}
