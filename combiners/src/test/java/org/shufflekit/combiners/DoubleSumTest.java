package org.shufflekit.combiners;

import static java.lang.Double.MAX_VALUE;
import static java.lang.Double.MIN_VALUE;
import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.NaN;
import static java.lang.Double.POSITIVE_INFINITY;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.apache.hadoop.io.DoubleWritable;
import org.junit.jupiter.api.Test;
import org.shufflekit.combiners.internal.ExactSum;

class DoubleSumTest {
  @Test
  void smallValuesSurviveLargeOnes() throws Exception {
    assertThat(sum(1e300, 1, -1e300)).isEqualTo(1);
    assertThat(sum(1e300, 1e150, 1, MIN_VALUE, -1, -1e150, -1e300)).isEqualTo(MIN_VALUE);
    assertThat(sum(0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1)).isEqualTo(1);
  }

  @Test
  void aTieGoesToEvenUnlessATinyValueBreaksIt() throws Exception {
    assertThat(sum(1, 0x1p-53)).isEqualTo(1);
    assertThat(sum(1, 0x1p-53, MIN_VALUE)).isEqualTo(Math.nextUp(1.0));
    assertThat(sum(Math.nextUp(1.0), 0x1p-53, -MIN_VALUE)).isEqualTo(Math.nextUp(1.0));
  }

  @Test
  void onlyTheFinalSumCanOverflow() throws Exception {
    assertThat(sum(MAX_VALUE, MAX_VALUE, -MAX_VALUE)).isEqualTo(MAX_VALUE);
    assertThat(sum(-MAX_VALUE, -MAX_VALUE)).isEqualTo(NEGATIVE_INFINITY);
  }

  @Test
  void infinitiesAndNaNDecideTheSum() throws Exception {
    assertThat(sum(MAX_VALUE, MAX_VALUE, NEGATIVE_INFINITY, 0.1)).isEqualTo(NEGATIVE_INFINITY);
    assertThat(sum(POSITIVE_INFINITY, 1, NEGATIVE_INFINITY)).isNaN();
    assertThat(sum(1, NaN, POSITIVE_INFINITY)).isNaN();
    assertThat(
            AnyOrder.result(Aggregations.meanOfDoubles(), Values.doubles(1, POSITIVE_INFINITY))
                .get())
        .isEqualTo(POSITIVE_INFINITY);
  }

  @Test
  void randomSumsAreCorrectlyRoundedAndSplitExactly() throws Exception {
    SplittableRandom random = new SplittableRandom(2);
    for (int round = 0; round < 200; round++) {
      int spread = new int[] {3, 60, 200, 2100}[round % 4];
      int top = round % 5 == 0 ? 1023 : random.nextInt(-1074, 1024);
      double[] values =
          random
              .doubles(random.nextInt(1, 30), -1.9, 1.9)
              .map(x -> Math.scalb(x, top - random.nextInt(spread)))
              .toArray();
      BigDecimal exact =
          Arrays.stream(values).mapToObj(BigDecimal::new).reduce(BigDecimal.ZERO, BigDecimal::add);
      assertThat(sum(values)).isEqualTo(exact.doubleValue());
      assertThat(totalOfTerms(values)).isEqualByComparingTo(exact);
    }
  }

  @Test
  void carriesKeepUpWithMillionsOfValues() throws Exception {
    double[] values = new double[1_500_000];
    Arrays.fill(values, -0x1.fffffffffffffp1000);
    assertThat(totalOfTerms(values))
        .isEqualByComparingTo(
            new BigDecimal(values[0]).multiply(BigDecimal.valueOf(values.length)));
  }

  private static double sum(double... values) throws Exception {
    return AnyOrder.result(Aggregations.sumOfDoubles(), Values.doubles(values)).get();
  }

  private static BigDecimal totalOfTerms(double[] values) throws Exception {
    ExactSum sum = new ExactSum(Aggregations.sumOfDoubles());
    for (double value : values) {
      sum.state().add(new DoubleWritable(value));
    }
    BigDecimal[] total = {BigDecimal.ZERO};
    sum.split(term -> total[0] = total[0].add(new BigDecimal(((DoubleWritable) term).get())));
    return total[0];
  }
}
