package org.shufflekit.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class SelectionTest {
  @Test
  void everyWorkloadHasItsOwnNameAndAPeerThatChecksItsResult() {
    List<Workload> usual = Selection.of(List.of(), List.of());
    List<String> groups = usual.stream().map(Workload::group).toList();
    assertThat(usual)
        .extracting(Workload::name)
        .doesNotHaveDuplicates()
        .doesNotContainAnyElementsOf(groups);
    assertThat(usual)
        .allMatch(
            w -> w.peers().stream().anyMatch(peer -> peer.contender().shouldAgreeWith(w.ours())));
  }

  @Test
  void enginesRunOnlyWhenNamed() {
    assertThat(Selection.of(List.of(), List.of()).stream().flatMap(Workload::contenders))
        .extracting(Contender::program)
        .doesNotContain(Program.SPARK, Program.DUCKDB);
    assertThat(Selection.of(List.of("pair-sort"), List.of("spark")).get(0).peers())
        .extracting(Workload.Peer::name)
        .containsExactly("spark");
  }

  @Test
  void anUnknownNameIsRefusedWithTheChoices() {
    assertThatThrownBy(() -> Selection.of(List.of("pairs"), List.of()))
        .hasMessageContainingAll("Invalid workload or group: pairs", "pair-sort");
  }
}
