package org.shufflekit.benchmarks;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shufflekit.benchmarks.data.DataCache;
import org.shufflekit.benchmarks.data.Dataset;
import org.shufflekit.benchmarks.data.Folders;
import org.shufflekit.benchmarks.results.Result;

/** Times workloads that share an input. Their contenders take turns, so drift hits all alike. */
final class Heat {
  private final Processes processes;
  private final DataCache data;
  private final Path output;
  private final Map<Contender, Entry> entries = new LinkedHashMap<>();

  /** What the first contender wrote, and so what the floor must write. */
  private long resultBytes = -1;

  private static final class Entry {
    final Fingerprint order;
    final List<String> inputs = new ArrayList<>();
    final List<Double> seconds = new ArrayList<>();
    long inputBytes;
    long fingerprint;
    @Nullable String failure;

    Entry(Fingerprint order) {
      this.order = order;
    }

    double median() {
      List<Double> sorted = seconds.stream().sorted().toList();
      return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }
  }

  Heat(Processes processes, DataCache data, Path output) {
    this.processes = processes;
    this.data = data;
    this.output = output;
  }

  /** Generates the workload's inputs and builds its programs. */
  void enter(Workload workload) throws IOException, InterruptedException {
    for (Contender contender : workload.contenders().toList()) {
      processes.prepare(contender.program());
      Entry entry = new Entry(workload.order());
      for (Dataset input : contender.inputs()) {
        Path path = data.get(input);
        entry.inputs.add(path.toString());
        entry.inputBytes += Folders.bytes(path);
      }
      entries.putIfAbsent(contender, entry);
    }
  }

  /** Runs each contender once more, unless it has failed. */
  void runRound() throws IOException, InterruptedException {
    for (Map.Entry<Contender, Entry> next : entries.entrySet()) {
      Entry entry = next.getValue();
      try {
        if (entry.failure == null) {
          run(next.getKey(), entry);
        }
      } catch (IOException e) {
        entry.failure = String.valueOf(e.getMessage());
      } finally {
        Folders.delete(output);
      }
    }
  }

  /**
   * Compares a workload with one of its peers.
   *
   * @throws IOException if either failed, or their results differ
   */
  Result result(Workload workload, Workload.Peer peer) throws IOException {
    Entry ours = finished(workload.ours(), "shufflekit");
    Entry theirs = finished(peer.contender(), peer.name());
    if (peer.contender().shouldAgreeWith(workload.ours())
        && ours.fingerprint != theirs.fingerprint) {
      throw new IOException("the results differ");
    }
    double ratio = (theirs.median() / theirs.inputBytes) / (ours.median() / ours.inputBytes);
    return new Result(
        workload.group(),
        workload.name(),
        peer.name(),
        ours.inputBytes,
        ours.median(),
        theirs.median(),
        ratio,
        ratio * relativeError(ours.seconds, theirs.seconds),
        peer.target());
  }

  /** The standard error of the rounds' ratios, as a share of their geometric mean. */
  static double relativeError(List<Double> ours, List<Double> theirs) {
    int rounds = ours.size();
    double[] logs =
        IntStream.range(0, rounds)
            .mapToDouble(i -> Math.log(theirs.get(i) / ours.get(i)))
            .toArray();
    double mean = Arrays.stream(logs).sum() / rounds;
    double squares = Arrays.stream(logs).map(log -> (log - mean) * (log - mean)).sum();
    return rounds < 2 ? 0 : Math.sqrt(squares / (rounds - 1) / rounds);
  }

  private Entry finished(Contender contender, String name) throws IOException {
    Entry entry = requireNonNull(entries.get(contender));
    if (entry.failure != null) {
      throw new IOException(name + " failed: " + entry.failure);
    }
    return entry;
  }

  private void run(Contender contender, Entry entry) throws IOException, InterruptedException {
    boolean floor = contender.program() == Program.FLOOR;
    List<String> options = floor ? List.of(Long.toString(resultBytes)) : contender.arguments();
    if (contender.program() == Program.CLUSTER) {
      try (Cluster cluster = new Cluster()) {
        entry.seconds.add(
            processes.time(contender, Processes.join(options, cluster.stage(entry.inputs))));
        cluster.fetchOutput(output.toString());
      }
    } else {
      List<String> paths = Processes.join(entry.inputs, List.of(output.toString()));
      entry.seconds.add(processes.time(contender, Processes.join(options, paths)));
    }
    if (entry.seconds.size() == 1 && !floor) {
      entry.fingerprint = entry.order.of(output);
      resultBytes = resultBytes < 0 ? Folders.bytes(output) : resultBytes;
    }
  }
}
