package org.shufflekit.shuffle;

/** Which values a join keeps when the other side has none for their key. */
public enum JoinType {
  /** Neither side's. */
  INNER,
  /** The left side's. */
  LEFT,
  /** The right side's. */
  RIGHT,
  /** Both sides'. */
  FULL
}
