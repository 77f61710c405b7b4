package org.shufflekit.outputs;

/** True counts of a job's output. Hadoop's own record counters count buffers. */
public enum OutputCounter {
  /** Rows written to parts and to bins. */
  ROWS_WRITTEN,
  /** Rows written to bins that have no counter of their own in {@link Bins#COUNTER_GROUP}. */
  ROWS_IN_OTHER_BINS
}
