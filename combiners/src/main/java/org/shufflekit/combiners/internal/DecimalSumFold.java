package org.shufflekit.combiners.internal;

import org.shufflekit.keys.DecimalWritable;

/** The exact sum of integers and decimals. */
final class DecimalSumFold extends DecimalFold {
  DecimalSumFold(HeapStates heap) {
    super(heap);
  }

  @Override
  long combinePacked(long state, long value) {
    long addend = value & ~SCALE_BYTE;
    long sum = state + addend;
    return ((state ^ sum) & (addend ^ sum)) < 0 ? 0 : sum;
  }

  @Override
  void combine(DecimalWritable state, DecimalWritable value) {
    state.add(value);
  }
}
