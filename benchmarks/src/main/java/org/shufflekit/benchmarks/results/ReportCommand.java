package org.shufflekit.benchmarks.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command behind {@code benchmarks/report}. */
@Command(
    name = "benchmarks/report",
    description =
        "Prints a Markdown table for each group of results, and charts those with a target.")
public final class ReportCommand implements Callable<Integer> {
  @Parameters(paramLabel = "RESULTS", description = "A file written by benchmarks/run --results.")
  Path file = Path.of("");

  @Option(names = "--chart", paramLabel = "FILE", description = "Default: docs/benchmarks.svg")
  Path chart = Commands.checkout().resolve("docs/benchmarks.svg");

  @Option(
      names = "--chart-groups",
      split = ",",
      paramLabel = "GROUP",
      description = "Charts only these groups.")
  List<String> groups = new ArrayList<>();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  boolean help;

  public static void main(String[] arguments) {
    System.exit(Commands.execute(new ReportCommand(), arguments));
  }

  @Override
  public Integer call() throws IOException {
    List<Result> results = ResultsFile.read(file);
    List<Result> charted =
        results.stream()
            .filter(r -> r.target() > 0 && (groups.isEmpty() || groups.contains(r.group())))
            .toList();
    if (charted.isEmpty()) {
      throw new IllegalArgumentException("Cannot draw a chart: no chosen result has a target");
    }
    Files.writeString(chart, Chart.of(charted));
    System.out.print(tables(results));
    return 0;
  }

  static String tables(List<Result> results) {
    StringBuilder out = new StringBuilder();
    Result.byGroup(results)
        .forEach(
            (group, rows) -> {
              out.append("### ").append(group).append("\n\n");
              out.append(
                  "| Workload | Input (MB) | shufflekit (s) | Peer | Peer (s) | Ratio | Target |\n");
              out.append("| --- | ---: | ---: | --- | ---: | ---: | --- |\n");
              for (Result r : rows) {
                out.append(
                    String.format(
                        Locale.ROOT,
                        "| `%s` | %.0f | %.2f | %s | %.2f | %s | %s |\n",
                        r.workload(),
                        r.inputBytes() / 1e6,
                        r.seconds(),
                        r.peer(),
                        r.peerSeconds(),
                        r.ratioWithError(),
                        r.verdict()));
              }
              out.append('\n');
            });
    return out.toString();
  }
}
