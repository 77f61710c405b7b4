package org.shufflekit.shuffle.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.junit.jupiter.api.Test;

class RunSizingTest {
  private static final int MB = 1 << 20;
  private static final int BUDGET = 64 * MB;

  private final Configuration conf = new Configuration(false);

  private RunSizing forInput(long bytes) {
    return new RunSizing(Transport.choose(conf, 2, bytes).firstRunBytes(), BUDGET);
  }

  @Test
  void localRunsFollowTheInputWithinTheirBounds() {
    assertThat(forInput(0).bytes()).isEqualTo(4 * MB);
    assertThat(forInput(320L * MB).bytes()).isEqualTo(30 * MB);
    assertThat(forInput(10_000L * MB).bytes()).isEqualTo(BUDGET);
  }

  @Test
  void manyReducersStillGetWholeBlocks() {
    conf.setInt(MRJobConfig.NUM_REDUCES, 200);
    assertThat(forInput(MB).bytes()).isEqualTo(50 * MB);
  }

  @Test
  void aClustersRunsAreAsLongAsTheyMayBe() {
    conf.set(MRConfig.FRAMEWORK_NAME, "yarn");
    assertThat(forInput(MB).bytes()).isEqualTo(BUDGET);
  }

  @Test
  void anInputThatSeemedEmptyCostsFewExtraRuns() {
    RunSizing sizing = forInput(0);
    int runs = 0;
    for (long left = 1000L * BUDGET; left > 0; runs++) {
      left -= sizing.bytes();
      sizing.countFullRun();
    }
    assertThat(runs).isBetween(1000, 1000 + 2 * RunSizing.FEW_RUNS);
    assertThat(sizing.bytes()).isEqualTo(BUDGET);
  }
}
