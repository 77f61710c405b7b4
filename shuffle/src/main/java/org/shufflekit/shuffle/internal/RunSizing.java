package org.shufflekit.shuffle.internal;

/**
 * How much a map task buffers for each run. Short runs sort in the cache and touch little fresh
 * memory, but each is one more way in every reducer's merge.
 */
final class RunSizing {
  /** A merge of this many runs costs less than their shortness saves. */
  static final int FEW_RUNS = 32;

  private static final int SHORTEST_BYTES = 4 << 20;

  /** Enough for each reducer's part of a run to fill a block. */
  private static final int BYTES_PER_REDUCER = 256 << 10;

  private final int mostBytes;
  private int bytes;
  private int fullRuns;

  RunSizing(long firstBytes, int mostBytes) {
    this.mostBytes = mostBytes;
    bytes = (int) Math.min(firstBytes, mostBytes);
  }

  static RunSizing of(Plan plan, Transport transport, int budgetBytes) {
    if (plan.hasOverallLimit()) {
      // A run of some multiple of the limit finds a cutoff soon.
      long shortRun = Math.max(1 << 20, Math.min(plan.limit, budgetBytes) << 10);
      return new RunSizing(shortRun, budgetBytes);
    }
    // A combiner, or a limit on each group, drops more of a longer run.
    boolean thins = plan.combiner != null || plan.hasLimit();
    return new RunSizing(thins ? budgetBytes : transport.firstRunBytes(), budgetBytes);
  }

  /** The length that makes few runs of a job that is expected to buffer so much in all. */
  static long firstBytes(long bufferedBytes, int reducers) {
    return Math.max(
        bufferedBytes / FEW_RUNS, Math.max(SHORTEST_BYTES, (long) reducers * BYTES_PER_REDUCER));
  }

  int bytes() {
    return bytes;
  }

  /** Runs grow if there are more than expected, as from compressed input or a wordy mapper. */
  void countFullRun() {
    if (++fullRuns % FEW_RUNS == 0) {
      bytes = (int) Math.min(4L * bytes, mostBytes);
    }
  }
}
