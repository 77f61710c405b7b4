package org.shufflekit.keys;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableUtils;
import org.jspecify.annotations.Nullable;

/**
 * A mutable exact number. While its digits fit a long it allocates nothing; beyond that it holds a
 * {@link BigDecimal}. Equality and order are by value, so 1.0 equals 1.00.
 */
public final class DecimalWritable implements WritableComparable<DecimalWritable> {
  private static final long[] POWERS_OF_TEN = new long[19];

  static {
    POWERS_OF_TEN[0] = 1;
    for (int i = 1; i < POWERS_OF_TEN.length; i++) {
      POWERS_OF_TEN[i] = 10 * POWERS_OF_TEN[i - 1];
    }
  }

  private long unscaled;
  private int scale;
  private @Nullable BigDecimal large;

  /** Creates a zero. */
  public DecimalWritable() {}

  /** Creates a whole number. */
  public DecimalWritable(long value) {
    set(value);
  }

  /** Creates a number with the value and scale of a {@link BigDecimal}. */
  public DecimalWritable(BigDecimal value) {
    set(value);
  }

  /** Sets a whole number. */
  public void set(long value) {
    set(value, 0);
  }

  /** Sets {@code unscaled} × 10<sup>-scale</sup>. */
  public void set(long unscaled, int scale) {
    this.unscaled = unscaled;
    this.scale = scale;
    large = null;
  }

  /** Sets the value and scale of a {@link BigDecimal}. */
  public void set(BigDecimal value) {
    BigInteger digits = value.unscaledValue();
    set(digits.longValue(), value.scale());
    large = digits.bitLength() < Long.SIZE ? null : value;
  }

  /** Copies another number. */
  public void set(DecimalWritable other) {
    unscaled = other.unscaled;
    scale = other.scale;
    large = other.large;
  }

  /** Adds exactly; the sum never overflows, and has the larger of the two scales. */
  public void add(DecimalWritable other) {
    long sum = unscaled + other.unscaled;
    boolean overflows = ((unscaled ^ sum) & (other.unscaled ^ sum)) < 0;
    if (scale == other.scale && large == null && other.large == null && !overflows) {
      unscaled = sum;
    } else {
      addUnlike(other);
    }
  }

  private void addUnlike(DecimalWritable other) {
    int common = Math.max(scale, other.scale);
    if (fitsAt(common) && other.fitsAt(common)) {
      long left = unscaledAt(common);
      long right = other.unscaledAt(common);
      long sum = left + right;
      if (((left ^ sum) & (right ^ sum)) >= 0) {
        set(sum, common);
        return;
      }
    }
    set(toBigDecimal().add(other.toBigDecimal()));
  }

  private boolean fitsAt(int largerScale) {
    long shift = (long) largerScale - scale;
    if (large != null || shift >= POWERS_OF_TEN.length) {
      return false;
    }
    long factor = POWERS_OF_TEN[(int) shift];
    return shift == 0 || Math.multiplyHigh(unscaled, factor) == (unscaled * factor) >> 63;
  }

  private long unscaledAt(int largerScale) {
    return unscaled * POWERS_OF_TEN[largerScale - scale];
  }

  /** Whether the digits fit a long, so that {@link #unscaled} gives them. */
  public boolean isCompact() {
    return large == null;
  }

  /** The digits without the decimal point. Fails unless the number {@link #isCompact}. */
  public long unscaled() {
    if (large != null) {
      throw new ArithmeticException("Cannot fit the digits of " + large + " in a long");
    }
    return unscaled;
  }

  /** The number of digits after the decimal point, as in {@link BigDecimal#scale}. */
  public int scale() {
    return scale;
  }

  /** The same value and scale. */
  public BigDecimal toBigDecimal() {
    return large != null ? large : BigDecimal.valueOf(unscaled, scale);
  }

  @Override
  public int compareTo(DecimalWritable other) {
    int common = Math.max(scale, other.scale);
    return fitsAt(common) && other.fitsAt(common)
        ? Long.compare(unscaledAt(common), other.unscaledAt(common))
        : toBigDecimal().compareTo(other.toBigDecimal());
  }

  @Override
  public void write(DataOutput out) throws IOException {
    WritableUtils.writeVLong(out, 2L * scale + (large == null ? 0 : 1));
    if (large == null) {
      WritableUtils.writeVLong(out, unscaled);
    } else {
      new BytesWritable(large.unscaledValue().toByteArray()).write(out);
    }
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    long header = WritableUtils.readVLong(in);
    if ((header & 1) == 0) {
      set(WritableUtils.readVLong(in), (int) (header >> 1));
    } else {
      BytesWritable digits = new BytesWritable();
      digits.readFields(in);
      set(new BigDecimal(new BigInteger(digits.copyBytes()), (int) (header >> 1)));
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DecimalWritable that && compareTo(that) == 0;
  }

  @Override
  public int hashCode() {
    return toBigDecimal().stripTrailingZeros().hashCode();
  }

  /** Plain notation without trailing zeros. */
  @Override
  public String toString() {
    return large == null && scale == 0
        ? Long.toString(unscaled)
        : toBigDecimal().stripTrailingZeros().toPlainString();
  }
}
