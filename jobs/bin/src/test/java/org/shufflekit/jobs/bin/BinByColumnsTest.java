package org.shufflekit.jobs.bin;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BinByColumnsTest {
  @Test
  void eachRowGoesToItsRegion() {
    assertThat(new BinByColumns().run("--by=region", "samples", "-").lines())
        .hasSize(7)
        .contains("region=north\tnorth,bag,30", "region=south\tsouth,cap,");
  }
}
