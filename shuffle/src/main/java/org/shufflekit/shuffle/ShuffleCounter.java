package org.shufflekit.shuffle;

/** True counts for a job wired by {@link Shuffle}. Hadoop's own record counters count blocks. */
public enum ShuffleCounter {
  /** Records that the mappers wrote. */
  MAPPED_RECORDS,
  /** Records that left the map tasks, after aggregating, combining and limiting. */
  SHUFFLED_RECORDS,
  /** Groups that reached the reducers. */
  GROUPS,
  /**
   * The shuffled records in a reduce task's largest group. Read it for each task: as with any
   * counter, the job's figure is the sum over its tasks.
   */
  LARGEST_GROUP
}
