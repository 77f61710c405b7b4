package org.shufflekit.runner;

import java.io.IOException;
import java.io.PrintStream;
import java.util.concurrent.TimeUnit;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobStatus;
import org.jspecify.annotations.Nullable;

/** Shows how far a job is: a bar on a terminal, and elsewhere a line now and then. */
final class Progress implements AutoCloseable {
  /** Set by the launcher, since Java cannot tell whether standard error is a terminal. */
  private static final String ON_TERMINAL = "shufflekit.terminal";

  private static final int BAR_WIDTH = 72;
  private static final int BAR_MILLIS = 200;
  private static final int LINE_MILLIS = 10_000;

  private final Job job;
  private final PrintStream err;
  private final boolean terminal;
  private long dueNanos;
  private String lastLine = "";
  private @Nullable ProgressBar bar;

  Progress(Job job, PrintStream err) {
    this.job = job;
    this.err = err;
    String declared = System.getProperty(ON_TERMINAL);
    this.terminal = declared != null ? Boolean.parseBoolean(declared) : hasConsole();
    dueIn(terminal ? 4 * BAR_MILLIS : LINE_MILLIS); // a quick job shows nothing
  }

  void update() throws IOException, InterruptedException {
    if (System.nanoTime() - dueNanos < 0) {
      return;
    }
    JobStatus status = job.getStatus();
    int map = (int) (100 * status.getMapProgress());
    int reduce = (int) (100 * status.getReduceProgress());
    boolean reduces = job.getNumReduceTasks() > 0;
    if (terminal) {
      if (bar == null) {
        bar = newBar();
      }
      bar.setExtraMessage(map < 100 || !reduces ? "map   " : "reduce");
      bar.stepTo(reduces ? (map + reduce) / 2 : map);
      dueIn(BAR_MILLIS);
    } else {
      String line = "map " + map + "%" + (reduces ? ", reduce " + reduce + "%" : "");
      if (!line.equals(lastLine)) {
        err.println(line);
      }
      lastLine = line;
      dueIn(LINE_MILLIS);
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      draw("");
    }
  }

  private ProgressBar newBar() {
    return new ProgressBarBuilder()
        .setTaskName(job.getJobName())
        .setInitialMax(100)
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(BAR_MILLIS)
        .setConsumer(new DelegatingProgressBarConsumer(this::draw, BAR_WIDTH))
        .build();
  }

  private void draw(String line) {
    err.print("\r" + line + "\u001b[K");
    err.flush();
  }

  @SuppressWarnings("SystemConsoleNull") // still null without a terminal on Java 17 and 25
  private static boolean hasConsole() {
    return System.console() != null;
  }

  private void dueIn(int millis) {
    dueNanos = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
  }
}
