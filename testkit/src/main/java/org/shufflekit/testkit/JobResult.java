package org.shufflekit.testkit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.hadoop.mapreduce.Counters;
import org.shufflekit.inputs.Inputs;
import org.shufflekit.outputs.internal.BinNames;

/**
 * What a job wrote. A row is a line of a text file, the key and value of a {@code SequenceFile}
 * with a tab between them, or an Avro record as JSON. Compressed files are expanded.
 */
public final class JobResult {
  private final List<List<String>> parts = new ArrayList<>();
  private final SortedMap<String, List<String>> bins = new TreeMap<>();
  private final List<String> rejected = new ArrayList<>();
  private final Counters counters;

  JobResult(SortedMap<String, List<String>> files, Counters counters) {
    this.counters = counters;
    files.forEach(
        (path, rows) -> {
          String name = BinNames.nameOf(path);
          if (path.startsWith(Inputs.REJECTED_FOLDER + "/")) {
            rejected.addAll(rows);
          } else if (name == null) {
            parts.add(List.copyOf(rows));
          } else {
            bins.computeIfAbsent(name, unused -> new ArrayList<>()).addAll(rows);
          }
        });
    bins.replaceAll((name, rows) -> List.copyOf(rows));
  }

  /** Returns the rows of the main output, part after part. */
  public List<String> rows() {
    return parts.stream().flatMap(List::stream).toList();
  }

  /**
   * Returns {@link #rows} sorted as strings, for when it does not matter which reducer wrote which.
   */
  public List<String> sortedRows() {
    return rows().stream().sorted().toList();
  }

  /** Returns the rows of each part file, in the order of the tasks. */
  public List<List<String>> parts() {
    return Collections.unmodifiableList(parts);
  }

  /**
   * Returns the rows of each bin or named output, from all tasks. Its name is its path in the
   * output folder without the task's suffix: {@code hive} for {@code hive-m-00000}, and {@code
   * state=NY} for {@code state=NY/part-m-00000}.
   */
  public Map<String, List<String>> bins() {
    return Collections.unmodifiableMap(bins);
  }

  /** Returns the reports of the bad rows that the job skipped. */
  public List<String> rejected() {
    return Collections.unmodifiableList(rejected);
  }

  /** Returns a counter's value, or 0 if nothing was counted. */
  public long counter(Enum<?> counter) {
    return counters.findCounter(counter).getValue();
  }

  /** Returns a counter's value, or 0 if nothing was counted. */
  public long counter(String group, String name) {
    return counters.findCounter(group, name).getValue();
  }
}
