package org.shufflekit.shuffle;

import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.shufflekit.inputs.Inputs;
import org.shufflekit.inputs.RowInputFormat;
import org.shufflekit.inputs.RowLayout;
import org.shufflekit.shuffle.internal.Source;

/** One of a job's several inputs: an input format with its paths and settings. Immutable. */
public final class Input {
  /** Sets an input format, its paths and its settings, as for a job with one input. */
  @FunctionalInterface
  public interface Setup {
    /**
     * Configures a copy of the job. What it sets holds for this input's reader and mapper alone.
     */
    void configure(Job job) throws IOException;
  }

  private final Setup setup;

  private Input(Setup setup) {
    this.setup = setup;
  }

  /** Files, folders or globs, read in a format that needs no further settings. */
  public static Input of(Class<? extends FileInputFormat<?, ?>> format, Path... paths) {
    Path[] copy = paths.clone();
    return of(
        job -> {
          job.setInputFormatClass(format);
          FileInputFormat.setInputPaths(job, copy);
        });
  }

  /** Files, folders or globs of delimited rows, read as {@link RowInputFormat} reads them. */
  public static Input rows(RowLayout layout, Path... paths) {
    Path[] copy = paths.clone();
    return of(
        job -> {
          RowInputFormat.configure(job, layout);
          for (Path path : copy) {
            Inputs.add(job.getConfiguration(), path);
          }
        });
  }

  /** Any input. */
  public static Input of(Setup setup) {
    return new Input(setup);
  }

  Source readBy(Class<?> mapper, Class<?> valueClass) {
    return new Source(mapper, valueClass, setup, Map.of());
  }
}
