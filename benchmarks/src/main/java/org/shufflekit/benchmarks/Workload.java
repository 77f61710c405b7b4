package org.shufflekit.benchmarks;

import java.util.List;
import java.util.stream.Stream;

/** A run of shufflekit, and the peers that it is compared with. */
record Workload(String group, String name, Fingerprint order, Contender ours, List<Peer> peers) {
  /**
   * A process to compare with.
   *
   * @param target the least ratio that we aim for, or 0 for none
   * @param usual whether it runs without being named
   */
  record Peer(String name, Contender contender, double target, boolean usual) {}

  /** Keeps the named peers, or the usual ones if none is named. */
  Workload withPeers(List<String> names) {
    List<Peer> kept =
        peers.stream()
            .filter(peer -> names.isEmpty() ? peer.usual() : names.contains(peer.name()))
            .toList();
    return new Workload(group, name, order, ours, kept);
  }

  Stream<Contender> contenders() {
    return Stream.concat(Stream.of(ours), peers.stream().map(Peer::contender));
  }
}
