package org.shufflekit.benchmarks.results;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * One workload against one peer.
 *
 * @param ratio the peer's time over ours, per byte of input
 * @param error the standard error of that ratio over the rounds, or 0 after only one
 * @param target the least ratio that we aim for, or 0 for none
 */
public record Result(
    String group,
    String workload,
    String peer,
    long inputBytes,
    double seconds,
    double peerSeconds,
    double ratio,
    double error,
    double target) {

  public static double geometricMean(List<Result> results) {
    return Math.exp(results.stream().mapToDouble(r -> Math.log(r.ratio())).average().orElseThrow());
  }

  static Map<String, List<Result>> byGroup(List<Result> results) {
    return results.stream()
        .collect(Collectors.groupingBy(Result::group, LinkedHashMap::new, Collectors.toList()));
  }

  boolean isShort() {
    return ratio < target;
  }

  /** The target and whether it was missed; empty if there is none. */
  String verdict() {
    return target == 0
        ? ""
        : String.format(Locale.ROOT, "%.2f%s", target, isShort() ? ", missed" : "");
  }

  String ratioWithError() {
    return String.format(Locale.ROOT, "%.2f", ratio)
        + (error == 0 ? "" : String.format(Locale.ROOT, " +/- %.2f", error));
  }

  /** One line for a terminal. */
  public String summary() {
    return String.format(
        Locale.ROOT,
        "%-23s %7.1f MB %6.2f s  %-18s %6.2f s  ratio %s%s",
        workload,
        inputBytes / 1e6,
        seconds,
        peer,
        peerSeconds,
        ratioWithError(),
        target == 0 ? "" : "  target " + verdict());
  }
}
