package org.shufflekit.jobs.aggregate;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AggregateTest {
  @Test
  void aDistinctTotalIsNotTheSumOfItsSubtotals() {
    assertThat(
            new Aggregate()
                .run(
                    "--group-by=region",
                    "--compute=sum(price),distinct(item)",
                    "--rollup",
                    "samples",
                    "-")
                .lines())
        .containsExactly(
            "region,sum(price),distinct(item),level",
            "north,43.75,3,1",
            "south,14.75,3,1",
            ",58.5,4,0");
  }
}
