package org.shufflekit.partitioners;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;

class CutPointsTest {
  private final SplittableRandom random = new SplittableRandom(1);

  private byte[] randomBytes() {
    byte[] bytes = new byte[random.nextInt(12)];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (random.nextInt(6) == 0 ? 0xFF : 0);
    }
    return bytes;
  }

  @Test
  void aKeysRangeIsTheNumberOfCutsUpToItAfterStoringToo() {
    for (int round = 0; round < 300; round++) {
      List<byte[]> cuts =
          Stream.generate(this::randomBytes)
              .limit(random.nextInt(12))
              .sorted(Arrays::compareUnsigned)
              .toList();
      Configuration conf = new Configuration(false);
      CutPoints.of(cuts).store(conf);
      CutPoints loaded = CutPoints.load(conf);
      for (int i = 0; i < 30; i++) {
        byte[] buffer = randomBytes();
        int offset = random.nextInt(buffer.length + 1) / 4;
        int length = random.nextInt(buffer.length - offset + 1);
        byte[] key = Arrays.copyOfRange(buffer, offset, offset + length);
        assertThat(loaded.partition(buffer, offset, length))
            .isEqualTo(cuts.stream().filter(cut -> Arrays.compareUnsigned(cut, key) <= 0).count());
      }
    }
  }

  @Test
  void cutsOutOfOrderAreRefused() {
    assertThatThrownBy(() -> CutPoints.of(List.of(new byte[] {-1}, new byte[] {1})))
        .hasMessage("Invalid cut points: number 2 sorts before number 1");
  }

  @Test
  void noOtherCutsGiveASkewedSampleALighterHeaviestRange() {
    for (int round = 0; round < 500; round++) {
      int[] weights =
          random
              .ints(random.nextInt(10), 0, 8)
              .map(bits -> 1 + random.nextInt(1 << bits))
              .toArray();
      int partitions = random.nextInt(1, 6);
      int[] loads = loads(weights, partitions);
      assertThat(IntStream.of(loads).max().orElseThrow())
          .isEqualTo(lightest(weights, 0, partitions));
      assertThat(IntStream.of(loads).filter(load -> load > 0))
          .hasSize(Math.min(partitions, weights.length));
    }
  }

  @Test
  void aHotKeyGetsItsOwnRangeAndTheOthersShareEvenly() {
    int[] weights = IntStream.range(0, 91).map(i -> i == 0 ? 1000 : 1).toArray();
    assertThat(loads(weights, 4)).containsExactly(1000, 30, 30, 30);
  }

  private static int[] loads(int[] weights, int partitions) {
    KeySample sample = new KeySample();
    for (int key = weights.length - 1; key >= 0; key--) {
      sample.add(new byte[] {(byte) key}, weights[key] / 2.0);
      sample.add(new byte[] {(byte) key}, weights[key] / 2.0);
    }
    CutPoints cuts = sample.cutPoints(partitions);
    int[] loads = new int[cuts.partitions()];
    assertThat(loads).hasSize(partitions);
    for (int key = 0; key < weights.length; key++) {
      loads[cuts.partition(new byte[] {(byte) key}, 0, 1)] += weights[key];
    }
    return loads;
  }

  private static int lightest(int[] weights, int from, int partitions) {
    int best = Arrays.stream(weights, from, weights.length).sum();
    for (int cut = from; cut < weights.length && partitions > 1; cut++) {
      best =
          Math.min(
              best,
              Math.max(
                  Arrays.stream(weights, from, cut).sum(), lightest(weights, cut, partitions - 1)));
    }
    return best;
  }
}
