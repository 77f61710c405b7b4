package org.shufflekit.keys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.ByteSource;

class DecimalWritableTest {
  @Test
  void addsComparesPrintsAndSerializesAsBigDecimalDoes() throws IOException {
    SplittableRandom random = new SplittableRandom(6);
    for (int round = 0; round < 5000; round++) {
      BigDecimal a = random(random);
      BigDecimal b = random(random);
      DecimalWritable sum = new DecimalWritable(a);
      assertThat(Integer.signum(sum.compareTo(new DecimalWritable(b)))).isEqualTo(a.compareTo(b));
      sum.add(new DecimalWritable(b));
      assertThat(sum.toBigDecimal()).isEqualTo(a.add(b));
      assertThat(sum).hasToString(a.add(b).stripTrailingZeros().toPlainString());
      ByteSink out = new ByteSink();
      sum.write(out);
      DecimalWritable back = new DecimalWritable();
      back.readFields(new ByteSource().wrap(out.bytes(), 0, out.length()));
      assertThat(back.toBigDecimal()).isEqualTo(a.add(b));
    }
  }

  private static BigDecimal random(SplittableRandom random) {
    long unscaled = random.nextLong() >> (random.nextBoolean() ? 0 : random.nextInt(64));
    return BigDecimal.valueOf(unscaled, random.nextBoolean() ? 0 : random.nextInt(-3, 25));
  }

  @Test
  void equalValuesOfDifferentScalesAreEqual() {
    DecimalWritable longer = new DecimalWritable(new BigDecimal("10.0000000000000000000000"));
    assertThat(longer.isCompact()).isFalse();
    assertThat(new DecimalWritable(10)).isEqualTo(longer).hasSameHashCodeAs(longer);
  }
}
