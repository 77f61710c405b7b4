package org.shufflekit.jobs.sort;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SortTest {
  @Test
  void keepsTheDearestOfEachRegion() {
    assertThat(
            new Sort()
                .run("--group-by=region", "--by=price:desc", "--limit=1", "samples", "-")
                .lines())
        .containsExactly("region,item,price", "north,bag,30", "south,ink,12");
  }
}
