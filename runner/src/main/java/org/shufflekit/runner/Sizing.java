package org.shufflekit.runner;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.shufflekit.shuffle.internal.Transport;

/**
 * How a job is cut into tasks on one machine.
 *
 * @param cores how many tasks could run at once
 * @param heapBytes the heap that they share
 * @param smallMapOutput whether a map gives Hadoop's shuffle far less than it reads. Its split can
 *     then be long, which spares tasks their set-up and lets aggregation see more repeats
 */
record Sizing(int cores, long heapBytes, boolean smallMapOutput) {
  private static final long MB = 1 << 20;
  private static final long SMALLEST_TASK_HEAP = 96 * MB;
  private static final long SMALLEST_SPLIT = 2 * MB;
  private static final long LARGEST_SPLIT = 128 * MB;
  private static final long LARGEST_LONG_SPLIT = 1024 * MB;
  private static final long BYTES_PER_REDUCER = 1024 * MB;
  private static final int MOST_REDUCERS = 1000;

  static Sizing of(Configuration job) {
    Runtime runtime = Runtime.getRuntime();
    boolean mapOnly = job.getInt(MRJobConfig.NUM_REDUCES, 1) == 0;
    return new Sizing(
        runtime.availableProcessors(),
        runtime.maxMemory(),
        mapOnly || Transport.hasSmallMapOutput(job));
  }

  static int clusterReducers(long inputBytes) {
    return (int) clamp(divideUp(inputBytes, BYTES_PER_REDUCER), 1, MOST_REDUCERS);
  }

  int parallelTasks() {
    return (int) clamp(heapBytes / SMALLEST_TASK_HEAP, 1, cores);
  }

  long splitBytes(long inputBytes) {
    long largest = smallMapOutput ? LARGEST_LONG_SPLIT : LARGEST_SPLIT;
    return Math.max(SMALLEST_SPLIT, divideUp(inputBytes, tasks(inputBytes, largest)));
  }

  int reducers(long inputBytes) {
    return (int) Math.min(tasks(inputBytes, BYTES_PER_REDUCER), MOST_REDUCERS);
  }

  /** Room for one map's output, so that it is written once; each task allocates all of it. */
  int sortBufferMegabytes(long mapInputBytes, int parallelTasks) {
    long mapOutput =
        smallMapOutput ? Math.min(mapInputBytes, LARGEST_SPLIT) : mapInputBytes * 7 / 4;
    return (int) Math.max(1, Math.min(mapOutput / MB + 1, heapBytes / parallelTasks / 4 / MB));
  }

  /** Whole waves of equal tasks, so that no core idles at the end; fewer for a small input. */
  private long tasks(long inputBytes, long largestTask) {
    long waves = divideUp(inputBytes, largestTask * parallelTasks());
    return Math.max(1, Math.min(waves * parallelTasks(), inputBytes / SMALLEST_SPLIT));
  }

  private static long divideUp(long dividend, long divisor) {
    return (dividend + divisor - 1) / divisor;
  }

  private static long clamp(long value, long least, long most) {
    return Math.max(least, Math.min(value, most));
  }
}
