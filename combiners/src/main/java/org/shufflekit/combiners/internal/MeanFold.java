package org.shufflekit.combiners.internal;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import org.apache.hadoop.io.DoubleWritable;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.DecimalWritable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.ByteSource;

/** An exact sum divided by a count, to 16 significant digits. The count is the first word. */
final class MeanFold extends Fold {
  private final Fold sum;
  private final DecimalWritable decimalMean = new DecimalWritable();
  private final DoubleWritable doubleMean = new DoubleWritable();

  MeanFold(Fold sum) {
    this.sum = sum;
  }

  @Override
  int words() {
    return 1 + sum.words();
  }

  @Override
  boolean stage(Object value, long[] staged, int from) {
    return sum.stage(value, staged, from);
  }

  @Override
  void addStaged(long[] state, int at, long[] staged, int from) {
    state[at]++;
    sum.addStaged(state, at + 1, staged, from);
  }

  @Override
  void add(long[] state, int at, Object value) throws IOException {
    state[at]++;
    sum.add(state, at + 1, value);
  }

  @Override
  void merge(long[] state, int at, ByteSource partial) throws IOException {
    state[at] += partial.readVarLong();
    sum.merge(state, at + 1, partial);
  }

  @Override
  void write(long[] state, int at, ByteSink partial) throws IOException {
    partial.writeVarLong(state[at]);
    sum.write(state, at + 1, partial);
  }

  @Override
  @Nullable Object result(long[] state, int at) {
    if (state[at] != 0 && sum instanceof DoubleSumFold doubles && doubles.isFinite(state, at + 1)) {
      doubleMean.set(divide(doubles.exact(state, at + 1), state[at]).doubleValue());
      return doubleMean;
    }
    Object total = sum.result(state, at + 1);
    if (total instanceof DecimalWritable decimal) {
      decimalMean.set(divide(decimal.toBigDecimal(), state[at]));
      return decimalMean;
    }
    return total; // Null, NaN or infinite, which dividing does not change.
  }

  private static BigDecimal divide(BigDecimal total, long count) {
    return total.divide(BigDecimal.valueOf(count), MathContext.DECIMAL64);
  }
}
