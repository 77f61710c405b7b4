package org.shufflekit.combiners.internal;

import java.util.Arrays;

/**
 * Judges whether keys repeat often enough for a table to pay. It remembers one key in 64, chosen by
 * hash, for as long as a table of the given budget would. So it knows how many rows that table
 * would find new, whether or not the table is in use, and a single hot key counts even if it is not
 * chosen.
 */
final class RepeatGauge {
  private static final int SAMPLING = 64;
  private static final int WINDOW_ROWS = 1 << 15;

  private final long budgetBytes;
  private final Onward onward;
  private final long[] seen;
  private long rememberedBytes;
  private int rowsLeft = WINDOW_ROWS;
  private int newRows;
  private boolean pays = true;

  RepeatGauge(long budgetBytes, Onward onward) {
    this.onward = onward;
    this.budgetBytes = budgetBytes;
    // At least 16 bits for each remembered key, which keeps false repeats to a few percent.
    seen = new long[(int) Long.highestOneBit(Math.max(budgetBytes / SAMPLING / 64, 64))];
  }

  /** Notes a row, and returns whether the table should take it. */
  boolean admits(long hash, int entryWords) {
    if ((hash & (SAMPLING - 1)) == 0) {
      sample((int) (hash >>> 8), entryWords);
    }
    if (--rowsLeft == 0) {
      pays = newRows * 100 < WINDOW_ROWS * (pays ? onward.stopPercent : onward.resumePercent);
      rowsLeft = WINDOW_ROWS;
      newRows = 0;
    }
    return pays;
  }

  /** Forgets all keys, as the table does when it is full. */
  void forget() {
    Arrays.fill(seen, 0);
    rememberedBytes = 0;
  }

  private void sample(int hash, int entryWords) {
    int word = (hash >>> 6) & (seen.length - 1);
    long bit = 1L << hash;
    if ((seen[word] & bit) == 0) {
      seen[word] |= bit;
      newRows += SAMPLING;
      rememberedBytes += SAMPLING * 8L * (entryWords + 1); // The index takes a word for each entry.
      if (rememberedBytes > budgetBytes) {
        forget();
      }
    }
  }
}
