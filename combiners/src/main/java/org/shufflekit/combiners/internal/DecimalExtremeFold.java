package org.shufflekit.combiners.internal;

import org.shufflekit.keys.DecimalWritable;

/** The least or greatest decimal. */
final class DecimalExtremeFold extends DecimalFold {
  private final Extreme extreme;

  DecimalExtremeFold(Extreme extreme, HeapStates heap) {
    super(heap);
    this.extreme = extreme;
  }

  @Override
  long combinePacked(long state, long value) {
    return extreme == Extreme.MIN ? Math.min(state, value) : Math.max(state, value);
  }

  @Override
  void combine(DecimalWritable state, DecimalWritable value) {
    int comparison = value.compareTo(state);
    // Of 1.0 and 1.00, the same one must win in whichever order they come.
    if (comparison == 0 ? value.scale() > state.scale() : extreme.prefers(comparison)) {
      state.set(value);
    }
  }
}
