package org.shufflekit.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.shufflekit.benchmarks.data.DataCache;
import org.shufflekit.benchmarks.data.Dataset;
import org.shufflekit.benchmarks.data.Folders;
import org.shufflekit.benchmarks.results.Commands;
import org.shufflekit.benchmarks.results.Result;
import org.shufflekit.benchmarks.results.ResultsFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command behind {@code benchmarks/run}. */
@Command(
    name = "benchmarks/run",
    sortOptions = false,
    showDefaultValues = true,
    description = {
      "Times shufflekit beside its peers, and checks that their results agree.",
      "A time is the median of whole processes, which take turns. A ratio is the peer's time over"
          + " ours, per byte of input, so higher is better. Exits with 1 if a run fails or results"
          + " differ, but not for a missed target."
    })
public final class RunCommand implements Callable<Integer> {
  @Parameters(paramLabel = "NAME|GROUP", description = "Default: all of them.")
  List<String> names = new ArrayList<>();

  @Option(names = "--scale", paramLabel = "X", description = "Multiplies the number of rows.")
  double scale = 1;

  @Option(
      names = "--runs",
      paramLabel = "N",
      description = "Runs of each contender; 0 only builds and generates.")
  int runs = 3;

  @Option(
      names = "--peers",
      split = ",",
      paramLabel = "PEER",
      description = "Only these. Unless named, textbook, spark and duckdb do not run.")
  List<String> peers = new ArrayList<>();

  @Option(names = "--seed", paramLabel = "N", description = "Seeds the data.")
  long seed = 1;

  @Option(names = "--data", paramLabel = "FOLDER", description = "Where generated data is kept.")
  Path folder = Path.of(System.getProperty("java.io.tmpdir"), "shufflekit-benchmarks");

  @Option(
      names = "--results",
      paramLabel = "FILE",
      description = "Appends each result to this file, for benchmarks/report.")
  @Nullable Path resultsFile;

  @Option(names = "--list", description = "Lists the groups, workloads and peers.")
  boolean list;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  boolean help;

  private final List<Result> results = new ArrayList<>();
  private int failures;

  public static void main(String[] arguments) {
    System.exit(Commands.execute(new RunCommand(), arguments));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (!(scale > 0) || runs < 0) {
      throw new IllegalArgumentException("Invalid --scale " + scale + " or --runs " + runs);
    }
    List<Workload> chosen = Selection.of(names, peers);
    if (list) {
      Workloads.all().forEach(RunCommand::describe);
      return 0;
    }
    Map<List<Dataset>, List<Workload>> heats = new LinkedHashMap<>();
    for (Workload workload : chosen) {
      if (workload.peers().isEmpty()) {
        System.out.println(workload.name() + ": skipped, since it has none of these peers");
      } else if (workload.ours().program() == Program.CLUSTER && !Cluster.isConfigured()) {
        System.out.println(
            workload.name() + ": skipped, since " + Cluster.VARIABLE + " is not set");
      } else {
        heats.computeIfAbsent(workload.ours().rows(), rows -> new ArrayList<>()).add(workload);
      }
    }
    runAll(heats.values());
    printHeadlineMean();
    return failures == 0 ? 0 : 1;
  }

  private void runAll(Collection<List<Workload>> heats) throws IOException, InterruptedException {
    DataCache data = new DataCache(folder.toAbsolutePath(), scale, seed);
    Path scratch = Files.createTempDirectory(Files.createDirectories(data.folder()), "run");
    try {
      Processes processes = new Processes(Commands.checkout(), scratch, /* syncsDisks= */ true);
      for (List<Workload> workloads : heats) {
        run(new Heat(processes, data, scratch.resolve("output")), workloads);
      }
    } finally {
      Folders.delete(scratch);
    }
  }

  private void run(Heat heat, List<Workload> workloads) throws IOException, InterruptedException {
    for (Workload workload : workloads) {
      heat.enter(workload);
    }
    if (runs == 0) {
      return;
    }
    for (int round = 0; round < runs; round++) {
      heat.runRound();
    }
    for (Workload workload : workloads) {
      for (Workload.Peer peer : workload.peers()) {
        report(heat, workload, peer);
      }
    }
  }

  private void report(Heat heat, Workload workload, Workload.Peer peer) throws IOException {
    Result result;
    try {
      result = heat.result(workload, peer);
    } catch (IOException e) {
      failures++;
      System.out.println(
          workload.name() + " against " + peer.name() + ": FAILED: " + e.getMessage());
      return;
    }
    results.add(result);
    System.out.println(result.summary());
    if (resultsFile != null) {
      ResultsFile.append(resultsFile, result);
    }
  }

  private void printHeadlineMean() {
    List<Result> headline =
        results.stream()
            .filter(r -> r.group().equals(Workloads.HEADLINE) && r.peer().equals(Workloads.EXPERT))
            .toList();
    if (headline.size() > 1) {
      System.out.printf(
          Locale.ROOT,
          "geometric mean of %d headline workloads against the expert: %.2f (target %.2f)%n",
          headline.size(),
          Result.geometricMean(headline),
          Workloads.HEADLINE_MEAN_TARGET);
    }
  }

  private static void describe(Workload workload) {
    List<String> peers = workload.peers().stream().map(Workload.Peer::name).toList();
    System.out.printf(
        "%-11s %-24s %s%n", workload.group(), workload.name(), String.join(", ", peers));
  }
}
