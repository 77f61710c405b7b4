package org.shufflekit.testkit;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.util.ReflectionUtils;

/** All records of a group must go to one reducer that exists. */
final class PartitionerCheck {
  private static final List<Integer> REDUCER_COUNTS = List.of(2, 3, 7, 64, 1009);

  private final Partitioner<Object, Object> partitioner;
  private final List<Integer> reducerCounts;
  private final Serde keys;
  private final Serde values;

  @SuppressWarnings("unchecked") // It only ever gets the job's own keys and values.
  PartitionerCheck(JobContext job, Serde keys, Serde values) throws ClassNotFoundException {
    this.keys = keys;
    this.values = values;
    partitioner =
        (Partitioner<Object, Object>)
            ReflectionUtils.newInstance(job.getPartitionerClass(), job.getConfiguration());
    // A partitioner may be made for one count, as a range partitioner is.
    reducerCounts = job.getNumReduceTasks() > 1 ? List.of(job.getNumReduceTasks()) : REDUCER_COUNTS;
  }

  void check(List<List<Pair>> groups) throws IOException {
    for (int reducers : reducerCounts) {
      for (List<Pair> group : groups) {
        checkGroup(group, reducers);
      }
    }
  }

  private void checkGroup(List<Pair> group, int reducers) throws IOException {
    String name = partitioner.getClass().getSimpleName();
    Pair first = group.get(0);
    int expected = partitioner.getPartition(first.key().object, first.value().object, reducers);
    for (Pair pair : group) {
      int actual = partitioner.getPartition(pair.key().object, pair.value().object, reducers);
      if (actual < 0 || actual >= reducers) {
        throw new AssertionError(
            name + " sends " + pair + " to reducer " + actual + " of " + reducers);
      }
      int ofCopy =
          partitioner.getPartition(
              keys.read(pair.key(), null), values.read(pair.value(), null), reducers);
      if (ofCopy != actual) {
        throw new AssertionError(
            name
                + " sends "
                + pair
                + " to reducer "
                + actual
                + " of "
                + reducers
                + ", but a copy of it to "
                + ofCopy
                + ": does the key define hashCode?");
      }
      if (actual != expected) {
        throw new AssertionError(
            name
                + " splits a group: of "
                + reducers
                + " reducers, "
                + first
                + " goes to "
                + expected
                + " and "
                + pair
                + " to "
                + actual);
      }
    }
  }
}
