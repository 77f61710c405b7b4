package org.shufflekit.inputs.internal.rows;

import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.BadRecords;
import org.shufflekit.inputs.InputCounter;
import org.shufflekit.inputs.internal.ReadOptions;

/** What became of each of a task's rows. The counts go to Hadoop's counters once, on close. */
public final class RowLedger implements Closeable {
  /** Counts, for each thing that was inferred, the files of which it holds. */
  public static final String INFERRED_GROUP = "shufflekit: files by inferred form";

  /** Counts, by column number, the tasks in which that column filtered a row out. */
  public static final String FILTER_GROUP = "shufflekit: tasks by filtering column";

  private final TaskAttemptContext context;
  private final ReadOptions options;
  private final Map<String, Long> inferred = new HashMap<>();
  private @Nullable RejectedRows rejectedRows;
  private long files;
  private long read;
  private long blank;
  private long filtered;
  private long rejected;

  /** Each row counts once, however often it is filtered or rejected. These are values of read. */
  private long lastFiltered;

  private long lastRejected;
  private int filterColumn = -1;
  private boolean closed;

  public RowLedger(TaskAttemptContext context, ReadOptions options) {
    this.context = context;
    this.options = options;
  }

  public void countFile() {
    files++;
  }

  public void countRow() {
    read++;
  }

  void countBlank() {
    blank++;
  }

  void noteInferred(String fact) {
    inferred.merge(fact, 1L, Long::sum);
  }

  void filterOut(int column) {
    if (lastFiltered != read && lastRejected != read) {
      lastFiltered = read;
      filtered++;
      filterColumn = column;
    }
  }

  /** Fails, or keeps aside the row that was counted last. */
  public void reject(Place place, BadRow bad) throws IOException {
    if (options.sampling() || lastRejected == read) {
      return;
    }
    if (options.badRecords() == BadRecords.FAIL) {
      throw place.failure(bad.message());
    }
    if (rejectedRows == null) {
      rejectedRows = new RejectedRows(context);
    }
    rejectedRows.add(place, bad);
    lastRejected = read;
    rejected++;
    filtered -= lastFiltered == read ? 1 : 0;
  }

  @Override
  public void close() throws IOException {
    if (closed || options.sampling()) {
      return;
    }
    closed = true;
    if (rejectedRows != null) {
      rejectedRows.close();
    }
    add(context.getCounter(InputCounter.FILES), files);
    add(context.getCounter(InputCounter.ROWS_READ), read);
    add(context.getCounter(InputCounter.ROWS_USED), read - filtered - rejected);
    add(context.getCounter(InputCounter.ROWS_FILTERED), filtered);
    add(context.getCounter(InputCounter.ROWS_REJECTED), rejected);
    add(context.getCounter(InputCounter.BLANK_ROWS), blank);
    inferred.forEach((fact, count) -> add(context.getCounter(INFERRED_GROUP, fact), count));
    if (filterColumn >= 0) {
      add(context.getCounter(FILTER_GROUP, Integer.toString(filterColumn)), 1);
    }
  }

  /** A context made outside a task has no counters. */
  private static void add(@Nullable Counter counter, long amount) {
    if (counter != null) {
      counter.increment(amount);
    }
  }
}
