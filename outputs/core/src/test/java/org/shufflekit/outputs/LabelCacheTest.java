package org.shufflekit.outputs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class LabelCacheTest {
  @Test
  void labelsOfZerosAndOnesAreToldApartAtAnyLengthAndWhateverFollowsThem() {
    SplittableRandom random = new SplittableRandom(1);
    LabelCache<String> cache = new LabelCache<>();
    Map<String, String> known = new HashMap<>();
    for (int i = 0; i < 20_000; i++) {
      int length = random.nextInt(20);
      byte[] bytes = new byte[1 + length + random.nextInt(10)];
      random.nextBytes(bytes);
      Arrays.fill(bytes, 1, 1 + length, (byte) -random.nextInt(2));
      if (length > 0) {
        bytes[1 + random.nextInt(length)] = (byte) random.nextInt(-1, 17);
      }
      String label = HexFormat.of().formatHex(bytes, 1, 1 + length);
      assertThat(cache.get(bytes, 1, length)).isEqualTo(known.get(label));
      if (known.put(label, label) == null) {
        cache.put(bytes, 1, length, label);
      }
    }
  }
}
