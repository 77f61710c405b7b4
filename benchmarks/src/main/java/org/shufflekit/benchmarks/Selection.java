package org.shufflekit.benchmarks;

import java.util.List;
import java.util.stream.Stream;

/** Picks workloads from the table. */
final class Selection {
  private Selection() {}

  /** The workloads with these names or groups, and these peers. An empty list means the usual. */
  static List<Workload> of(List<String> names, List<String> peers) {
    List<Workload> all = Workloads.all();
    refuseUnknown(
        "workload or group", names, all.stream().flatMap(w -> Stream.of(w.group(), w.name())));
    refuseUnknown(
        "peer", peers, all.stream().flatMap(w -> w.peers().stream()).map(Workload.Peer::name));
    return all.stream()
        .filter(w -> names.isEmpty() || names.contains(w.name()) || names.contains(w.group()))
        .map(w -> w.withPeers(peers))
        .toList();
  }

  private static void refuseUnknown(String kind, List<String> given, Stream<String> choices) {
    List<String> known = choices.distinct().toList();
    for (String name : given) {
      if (!known.contains(name)) {
        throw new IllegalArgumentException(
            "Invalid " + kind + ": " + name + " (choose from " + String.join(", ", known) + ")");
      }
    }
  }
}
