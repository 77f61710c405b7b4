package org.shufflekit.combiners.internal;

/** Which end of an order to keep. */
enum Extreme {
  MIN,
  MAX;

  /** Whether a value replaces the one held, given the sign of comparing it with that one. */
  boolean prefers(int comparison) {
    return this == MIN ? comparison < 0 : comparison > 0;
  }
}
