package org.shufflekit.inputs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.shufflekit.inputs.internal.rows.FilterNote;
import org.shufflekit.inputs.internal.rows.RowLedger;

/** What a finished job read, for a report to its user. */
public final class InputSummary {
  private final Counters counters;
  private final Configuration conf;

  private InputSummary(Counters counters, Configuration conf) {
    this.counters = counters;
    this.conf = conf;
  }

  /** Gathers the facts from a job that has succeeded. */
  public static InputSummary of(Job job) throws IOException {
    Counters counters = job.getCounters();
    return new InputSummary(counters == null ? new Counters() : counters, job.getConfiguration());
  }

  /** See {@link InputCounter#FILES}. */
  public long files() {
    return count(InputCounter.FILES);
  }

  /** See {@link InputCounter#ROWS_READ}. */
  public long rowsRead() {
    return count(InputCounter.ROWS_READ);
  }

  /** See {@link InputCounter#ROWS_USED}. */
  public long rowsUsed() {
    return count(InputCounter.ROWS_USED);
  }

  /** See {@link InputCounter#ROWS_FILTERED}. */
  public long rowsFiltered() {
    return count(InputCounter.ROWS_FILTERED);
  }

  /** See {@link InputCounter#ROWS_REJECTED}. */
  public long rowsRejected() {
    return count(InputCounter.ROWS_REJECTED);
  }

  /** See {@link InputCounter#BLANK_ROWS}. */
  public long blankRows() {
    return count(InputCounter.BLANK_ROWS);
  }

  /** Whether there were rows and all were rejected, which should count as a failure. */
  public boolean everyRowWasBad() {
    return rowsRead() > 0 && rowsRejected() == rowsRead();
  }

  /**
   * Sentences on what was inferred and, if a filter matched no row, on the values that it saw. For
   * those, the first rows of the input are read again.
   */
  public List<String> notes() throws IOException {
    List<String> notes = new ArrayList<>();
    List<String> inferred = new ArrayList<>();
    for (Counter fact : counters.getGroup(RowLedger.INFERRED_GROUP)) {
      long files = fact.getValue();
      inferred.add(fact.getName() + (files == files() ? "" : " in " + files + " of the files"));
    }
    if (!inferred.isEmpty()) {
      notes.add("Inferred: " + String.join(", ", inferred));
    }
    if (rowsUsed() == 0) {
      for (Counter column : counters.getGroup(RowLedger.FILTER_GROUP)) {
        notes.add(FilterNote.of(conf, Integer.parseInt(column.getName())));
      }
    }
    return notes;
  }

  private long count(InputCounter counter) {
    return counters.findCounter(counter).getValue();
  }
}
