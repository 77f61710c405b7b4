package org.shufflekit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SizingTest {
  private static final long MB = 1 << 20;

  @Test
  void aTinyInputGetsOneReducerAndTheSmallestSortBuffer() {
    Sizing sizing = new Sizing(8, 4096 * MB, /* smallMapOutput= */ false);

    assertThat(sizing.reducers(0)).isOne();
    assertThat(sizing.reducers(1000)).isOne();
    assertThat(sizing.sortBufferMegabytes(1000, 8)).isOne();
  }

  @Test
  void aLargeInputComesInWholeWavesOfTasks() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 1000; i++) {
      int cores = random.nextInt(1, 17);
      long bytes = random.nextLong(64 * MB, 100_000 * MB);
      Sizing sizing = new Sizing(cores, 8192 * MB, /* smallMapOutput= */ false);
      long split = sizing.splitBytes(bytes);

      assertThat((bytes + split - 1) / split % cores).isZero();
      assertThat(sizing.reducers(bytes) % cores).isZero();
    }
  }

  @Test
  void aSmallHeapRunsFewerTasksWithSmallerBuffers() {
    Sizing sizing = new Sizing(64, 256 * MB, /* smallMapOutput= */ false);

    assertThat(sizing.parallelTasks()).isEqualTo(2);
    assertThat(sizing.sortBufferMegabytes(10_000 * MB, 2)).isEqualTo(32);
  }

  @Test
  void aSmallMapOutputGetsOneSplitForEachCoreAndAModestSortBuffer() {
    Sizing sizing = new Sizing(2, 8192 * MB, /* smallMapOutput= */ true);

    assertThat(sizing.splitBytes(1000 * MB)).isEqualTo(500 * MB);
    assertThat(sizing.sortBufferMegabytes(500 * MB, 2)).isEqualTo(129);
  }
}
