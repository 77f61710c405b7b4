package org.shufflekit.combiners.internal;

import java.io.IOException;
import java.math.BigInteger;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Writable;
import org.shufflekit.combiners.Aggregation;
import org.shufflekit.keys.DecimalWritable;

/**
 * A sum that is passed on in the class of its values, as a combiner must. Where one value of that
 * class cannot hold it exactly, it becomes several.
 */
public final class ExactSum {
  /** Receives the values, each valid during the call. */
  public interface Terms {
    void write(Writable term) throws IOException, InterruptedException;
  }

  private final PartialMerger<?> merger;
  private final Class<?> valueClass;
  private final IntWritable intTerm = new IntWritable();
  private final LongWritable longTerm = new LongWritable();

  public ExactSum(Aggregation<?, ?> sum) {
    merger = new PartialMerger<>(sum);
    valueClass = sum.valueClass();
  }

  /** Returns the state to add to. */
  public PartialMerger<?> state() {
    return merger;
  }

  /** Writes one or more values that add up to exactly this sum. */
  public void split(Terms terms) throws IOException, InterruptedException {
    if (merger.fold instanceof DoubleSumFold doubles) {
      doubles.split(merger.state, 0, terms);
      return;
    }
    DecimalWritable sum = (DecimalWritable) merger.result();
    long limit = valueClass == IntWritable.class ? Integer.MAX_VALUE : Long.MAX_VALUE;
    if (valueClass == DecimalWritable.class) {
      terms.write(sum);
    } else if (sum.isCompact()
        && sum.scale() == 0
        && sum.unscaled() >= ~limit
        && sum.unscaled() <= limit) {
      terms.write(integer(sum.unscaled()));
    } else {
      BigInteger left = sum.toBigDecimal().toBigIntegerExact();
      do {
        BigInteger term = left.min(BigInteger.valueOf(limit)).max(BigInteger.valueOf(~limit));
        terms.write(integer(term.longValue()));
        left = left.subtract(term);
      } while (left.signum() != 0);
    }
  }

  private Writable integer(long value) {
    if (valueClass == IntWritable.class) {
      intTerm.set((int) value);
      return intTerm;
    }
    longTerm.set(value);
    return longTerm;
  }
}
