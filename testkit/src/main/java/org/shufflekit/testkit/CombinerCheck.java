package org.shufflekit.testkit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Reducer;

/** A combiner must keep its key and classes, and must be invisible in the reducer's output. */
final class CombinerCheck {
  private final JobContext job;
  private final Serde keys;
  private final Serde values;
  private final Class<? extends Reducer<?, ?, ?, ?>> combiner;
  private final Class<? extends Reducer<?, ?, ?, ?>> reducer;
  private final KeyOrder sort;
  private final KeyOrder combinerGrouping;
  private final KeyOrder reducerGrouping;

  CombinerCheck(JobContext job, Serde keys, Serde values) throws ClassNotFoundException {
    this.job = job;
    this.keys = keys;
    this.values = values;
    combiner = job.getCombinerClass();
    reducer = job.getReducerClass();
    sort = new KeyOrder(job.getSortComparator());
    combinerGrouping = new KeyOrder(job.getCombinerKeyGroupingComparator());
    reducerGrouping = new KeyOrder(job.getGroupingComparator());
  }

  void check(List<List<Pair>> groups) throws IOException, InterruptedException {
    for (List<Pair> group : groups) {
      if (fault(group).isPresent()) {
        throw new AssertionError(combiner.getSimpleName() + " " + smallestFault(group));
      }
    }
    // The combiner's groups may be wider than the reducer's.
    for (int i = 1; i < groups.size(); i++) {
      List<Pair> neighbours = join(groups.get(i - 1), groups.get(i));
      if (fault(neighbours).isPresent()) {
        throw new AssertionError(combiner.getSimpleName() + " " + smallestFault(neighbours));
      }
    }
  }

  /** Drops records for as long as what is left still shows a fault. */
  private String smallestFault(List<Pair> records) throws IOException, InterruptedException {
    for (int i = 0; i < records.size() && records.size() > 1; i++) {
      List<Pair> fewer = join(records.subList(0, i), records.subList(i + 1, records.size()));
      if (fault(fewer).isPresent()) {
        return smallestFault(fewer);
      }
    }
    return fault(records).orElseThrow();
  }

  private Optional<String> fault(List<Pair> records) throws IOException, InterruptedException {
    try {
      List<String> expected = reduce(records);
      List<Pair> once = combine(records);
      expect(expected, records, "after it ran once", once);
      expect(expected, records, "after it ran twice", combine(once));
      for (int cut = 1; cut < records.size(); cut++) {
        List<Pair> head = records.subList(0, cut);
        List<Pair> tail = records.subList(cut, records.size());
        List<Pair> spills = join(combine(head), combine(tail));
        String first = "after it ran on the first " + cut;
        expect(expected, records, first, join(combine(head), tail));
        expect(expected, records, first + " and on the rest", spills);
        expect(expected, records, first + ", on the rest, and on both results", combine(spills));
      }
      return Optional.empty();
    } catch (Fault fault) {
      return Optional.of(fault.description);
    }
  }

  private void expect(List<String> expected, List<Pair> records, String when, List<Pair> combined)
      throws IOException, InterruptedException {
    List<String> actual = reduce(combined);
    if (!actual.equals(expected)) {
      throw new Fault(
          "changes the result: for "
              + records
              + " the reducer writes "
              + expected
              + " without it, but "
              + actual
              + " "
              + when);
    }
  }

  private List<Pair> combine(List<Pair> records) throws IOException, InterruptedException {
    List<Pair> combined = new ArrayList<>();
    for (List<Pair> group : combinerGrouping.groups(sort.sorted(records))) {
      new MemoryReduce(
              job,
              keys,
              values,
              List.of(group),
              (key, value) -> {
                checkClass(key, keys);
                checkClass(value, values);
                Pair pair = new Pair(keys.sample(key), values.sample(value));
                if (combinerGrouping.compare(group.get(0).key(), pair.key()) != 0) {
                  throw new Fault("changes its key: for " + group + " it writes " + pair);
                }
                combined.add(pair);
              })
          .run(combiner);
    }
    return combined;
  }

  private List<String> reduce(List<Pair> records) throws IOException, InterruptedException {
    List<String> rows = new ArrayList<>();
    new MemoryReduce(
            job,
            keys,
            values,
            reducerGrouping.groups(sort.sorted(records)),
            (key, value) -> rows.add("<" + text(key) + ">=<" + text(value) + ">"))
        .run(reducer);
    rows.sort(null);
    return rows;
  }

  private static void checkClass(Object written, Serde expected) {
    if (written.getClass() != expected.type()) {
      throw new Fault(
          "writes a "
              + written.getClass().getName()
              + " where the map output has "
              + expected.type().getName());
    }
  }

  private static String text(Object output) {
    return output instanceof Writable writable
        ? new Sample(writable, WritableUtils.toByteArray(writable)).fullText()
        : String.valueOf(output);
  }

  private static List<Pair> join(List<Pair> first, List<Pair> second) {
    List<Pair> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }

  /** An error, so that it passes through any handler in the combiner. */
  private static final class Fault extends AssertionError {
    private static final long serialVersionUID = 1;

    final String description;

    Fault(String description) {
      super(description);
      this.description = description;
    }
  }
}
