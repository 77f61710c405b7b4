package org.shufflekit.combiners.internal;

/**
 * Where a table's partials go, which decides how few repeats still pay for it. The two limits are
 * apart, so that a stream near one of them does not switch back and forth.
 */
public enum Onward {
  /** A record in a block costs about as much as one in the table. */
  BLOCKS(70, 40),

  /** A record that Hadoop sorts, spills and merges costs many times that. */
  STOCK_SHUFFLE(90, 80);

  /** The table steps aside when at least this share of rows bring a new key. */
  final int stopPercent;

  final int resumePercent;

  Onward(int stopPercent, int resumePercent) {
    this.stopPercent = stopPercent;
    this.resumePercent = resumePercent;
  }
}
