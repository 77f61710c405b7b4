package org.shufflekit.inputs;

/** What becomes of a row that cannot be read. */
public enum BadRecords {
  /** The task fails with the file, line, column, value and reason. */
  FAIL,
  /** The row is counted, and kept with those facts in {@link Inputs#REJECTED_FOLDER}. */
  SKIP
}
