package org.shufflekit.combiners.internal;

import static java.lang.Double.doubleToRawLongBits;
import static java.lang.Double.longBitsToDouble;

import java.io.IOException;
import java.math.BigDecimal;
import org.apache.hadoop.io.DoubleWritable;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.ByteSource;

/**
 * The exact sum of doubles, rounded once at the end. The sum is high + low + rest: low gathers the
 * rounding errors of high, and the rare rest, on the heap, those of low. Once a value is NaN or
 * infinite, high alone is the sum.
 */
final class DoubleSumFold extends Fold {
  private static final int LOW = 1;

  /** Zero for no values, one for no rest, else one more than the rest's handle. */
  private static final int REST = 2;

  /** Below this, neither a sum nor the gathered errors can overflow. */
  private static final double SAFE = 0x1p1000;

  private static final int HAS_HIGH = 1;
  private static final int HAS_LOW = 2;
  private static final int HAS_REST = 4;

  private final HeapStates heap;
  private final DoubleWritable result = new DoubleWritable();

  DoubleSumFold(HeapStates heap) {
    this.heap = heap;
  }

  @Override
  int words() {
    return 3;
  }

  @Override
  boolean stage(Object value, long[] staged, int from) {
    staged[from] = doubleToRawLongBits(((DoubleWritable) value).get());
    return true;
  }

  @Override
  void addStaged(long[] state, int at, long[] staged, int from) {
    addDouble(state, at, longBitsToDouble(staged[from]));
  }

  @Override
  void add(long[] state, int at, Object value) {
    addDouble(state, at, ((DoubleWritable) value).get());
  }

  @Override
  void merge(long[] state, int at, ByteSource partial) throws IOException {
    int parts = partial.readByte();
    if ((parts & HAS_HIGH) != 0) {
      addDouble(state, at, partial.readDouble());
    }
    if ((parts & HAS_LOW) != 0) {
      addDouble(state, at, partial.readDouble());
    }
    if ((parts & HAS_REST) != 0) {
      rest(state, at).merge(partial);
    }
  }

  @Override
  void write(long[] state, int at, ByteSink partial) {
    boolean any = state[at + REST] != 0;
    boolean low = state[at + LOW] != 0;
    boolean rest = state[at + REST] > 1;
    partial.writeByte((any ? HAS_HIGH : 0) | (low ? HAS_LOW : 0) | (rest ? HAS_REST : 0));
    if (any) {
      partial.writeLong(state[at]);
    }
    if (low) {
      partial.writeLong(state[at + LOW]);
    }
    if (rest) {
      rest(state, at).write(partial);
    }
  }

  @Override
  @Nullable DoubleWritable result(long[] state, int at) {
    if (state[at + REST] == 0) {
      return null;
    }
    // One addition of two doubles is correctly rounded.
    return boxed(
        needsRest(state, at)
            ? exact(state, at).doubleValue()
            : longBitsToDouble(state[at]) + longBitsToDouble(state[at + LOW]));
  }

  boolean isFinite(long[] state, int at) {
    return Double.isFinite(longBitsToDouble(state[at]));
  }

  /** The unrounded sum, if it {@link #isFinite}. */
  BigDecimal exact(long[] state, int at) {
    BigDecimal sum =
        new BigDecimal(longBitsToDouble(state[at]))
            .add(new BigDecimal(longBitsToDouble(state[at + LOW])));
    return state[at + REST] > 1 ? sum.add(rest(state, at).toBigDecimal()) : sum;
  }

  /** Gives one or more doubles whose exact sum is that of the state. */
  void split(long[] state, int at, ExactSum.Terms terms) throws IOException, InterruptedException {
    if (!needsRest(state, at)) {
      terms.write(boxed(longBitsToDouble(state[at])));
      if (state[at + LOW] != 0) {
        terms.write(boxed(longBitsToDouble(state[at + LOW])));
      }
      return;
    }
    BigDecimal left = exact(state, at);
    do {
      double term = Math.max(-Double.MAX_VALUE, Math.min(left.doubleValue(), Double.MAX_VALUE));
      terms.write(boxed(term));
      left = left.subtract(new BigDecimal(term));
    } while (left.signum() != 0);
  }

  private DoubleWritable boxed(double value) {
    result.set(value);
    return result;
  }

  private boolean needsRest(long[] state, int at) {
    return state[at + REST] > 1 && isFinite(state, at);
  }

  private void addDouble(long[] state, int at, double value) {
    state[at + REST] = Math.max(state[at + REST], 1);
    double high = longBitsToDouble(state[at]);
    double sum = high + value;
    if (Math.abs(sum) < SAFE) {
      state[at] = doubleToRawLongBits(sum);
      addError(state, at, roundingError(high, value, sum));
    } else if (Double.isFinite(high) && Double.isFinite(value)) {
      rest(state, at).add(value);
    } else {
      state[at] = Double.doubleToLongBits(sum);
    }
  }

  private void addError(long[] state, int at, double error) {
    double low = longBitsToDouble(state[at + LOW]);
    double sum = low + error;
    state[at + LOW] = doubleToRawLongBits(sum);
    double lost = roundingError(low, error, sum);
    if (lost != 0) {
      rest(state, at).add(lost);
    }
  }

  /** Knuth's two-sum: exactly what rounding took from a + b. */
  private static double roundingError(double a, double b, double sum) {
    double bPart = sum - a;
    return (a - (sum - bPart)) + (b - bPart);
  }

  private FixedPointSum rest(long[] state, int at) {
    if (state[at + REST] <= 1) {
      state[at + REST] = heap.add(new FixedPointSum(), FixedPointSum.BYTES) + 1L;
    }
    return (FixedPointSum) heap.get((int) state[at + REST] - 1);
  }
}
