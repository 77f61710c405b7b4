package org.shufflekit.inputs;

/** True counts of what was read. Rows read equal rows used, filtered and rejected together. */
public enum InputCounter {
  /** Files, each counted once however it was split. */
  FILES,
  /** Rows, not counting blank ones, headers and titles. */
  ROWS_READ,
  /** Rows that the mapper neither filtered out nor rejected. */
  ROWS_USED,
  /** Rows on which the mapper called {@link Row#filteredOut}. */
  ROWS_FILTERED,
  /** Bad rows that were kept aside. */
  ROWS_REJECTED,
  /** Rows of nothing but blanks and delimiters. */
  BLANK_ROWS
}
