package org.shufflekit.shuffle.internal;

/**
 * Shares a map task's part of each reducer's memory among its runs, each of which may have one
 * block open there. It never hands out more than it has, so a wrong estimate costs speed and not
 * memory.
 */
public final class BlockSizing {
  /** What an open block costs a reducer besides its bytes. */
  public static final int OVERHEAD_BYTES = 128;

  private static final int LARGEST_BLOCK = 64 << 10;

  /** Locally, the JIT should see blocks end before it compiles the merge, or it compiles twice. */
  private static final int FIRST_LOCAL_BLOCK = 1 << 10;

  private final boolean startsSmall;
  private long leftBytes;
  private int runs;
  private int runBlockBytes;

  public BlockSizing(Transport transport) {
    startsSmall = transport.byReference();
    leftBytes = transport.blockShareBytes();
  }

  /**
   * The size of the next run's largest blocks. At zero, each record travels alone and none stays
   * open.
   *
   * @param progress how much of its input the task has read, from 0 to 1
   */
  public int nextRun(float progress, boolean last) {
    runs++;
    double estimated = progress > 0 ? runs / (double) progress - runs : runs;
    // Some reserve, which also covers a mapper that writes on after its input has ended.
    double toCome = last ? 0 : Math.max(estimated * 1.1, runs / 50.0) + 1;
    long size = Math.min(LARGEST_BLOCK, (long) (leftBytes / (1 + toCome)) - OVERHEAD_BYTES);
    runBlockBytes = (int) Math.max(size, 0);
    if (size > 0) {
      leftBytes -= size + OVERHEAD_BYTES;
    }
    return runBlockBytes;
  }

  /** The size of a partition's first block in this run. */
  int firstBlock() {
    return runs == 1 && startsSmall ? Math.min(FIRST_LOCAL_BLOCK, runBlockBytes) : runBlockBytes;
  }

  int blockAfter(int previousBytes) {
    return Math.min(2 * previousBytes, runBlockBytes);
  }
}
