package org.shufflekit.runner;

import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.InputSummary;
import org.shufflekit.outputs.OutputCounter;

/** The few lines that end a successful run. */
final class Summary {
  private final String name;
  private final long startNanos = System.nanoTime();
  private final List<String> notes = new ArrayList<>();
  private String counts = "wrote the results";

  Summary(String name) {
    this.name = name;
  }

  void setNotes(List<String> fromTheJob) {
    notes.clear();
    notes.addAll(fromTheJob);
  }

  /** Takes the finished job's figures, and fails if they show that it could read nothing. */
  void count(Job job) throws IOException, InterruptedException {
    Counters counters = countersOf(job);
    if (counters == null) {
      notes.add("There are no counts, since the cluster's job history is unavailable.");
      return;
    }
    InputSummary input = InputSummary.of(job);
    if (input.everyRowWasBad()) {
      throw new RunException(
          "Cannot read any of the "
              + amount(input.rowsRejected(), "row")
              + ": every row is bad. Run with --bad-records fail to see why");
    }
    counts =
        "read " + describe(input, counters) + "; wrote " + amount(written(job, counters), "row");
    notes.addAll(input.notes());
  }

  void print(@Nullable String output, PrintStream err) {
    long tenths = (System.nanoTime() - startNanos + 50_000_000) / 100_000_000;
    String where = output == null ? "" : " to " + output;
    err.println(name + ": " + counts + where + " in " + tenths / 10 + "." + tenths % 10 + " s");
    notes.forEach(note -> err.println("  " + note));
  }

  /** A job that has succeeded stays so, even if nobody can give its counters. */
  private static @Nullable Counters countersOf(Job job) {
    try {
      return job.getCounters();
    } catch (IOException e) {
      return null;
    }
  }

  private static String describe(InputSummary input, Counters counters) {
    if (input.files() == 0) { // perhaps an input format that is not ours
      return amount(counters.findCounter(TaskCounter.MAP_INPUT_RECORDS).getValue(), "row");
    }
    StringJoiner skipped = new StringJoiner(", ", " (", ")").setEmptyValue("");
    if (input.rowsFiltered() > 0) {
      skipped.add(grouped(input.rowsFiltered()) + " filtered out");
    }
    if (input.rowsRejected() > 0) {
      skipped.add(grouped(input.rowsRejected()) + " rejected");
    }
    if (input.blankRows() > 0) {
      skipped.add(amount(input.blankRows(), "blank row") + " skipped");
    }
    return amount(input.rowsRead(), "row") + " from " + amount(input.files(), "file") + skipped;
  }

  /** Hadoop's own count serves for output formats that are not ours. */
  private static long written(Job job, Counters counters) {
    long rows = counters.findCounter(OutputCounter.ROWS_WRITTEN).getValue();
    TaskCounter records =
        job.getNumReduceTasks() == 0
            ? TaskCounter.MAP_OUTPUT_RECORDS
            : TaskCounter.REDUCE_OUTPUT_RECORDS;
    return rows > 0 ? rows : counters.findCounter(records).getValue();
  }

  private static String amount(long count, String noun) {
    return grouped(count) + " " + noun + (count == 1 ? "" : "s");
  }

  private static String grouped(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }
}
