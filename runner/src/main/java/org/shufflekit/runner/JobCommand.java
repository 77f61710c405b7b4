package org.shufflekit.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.shufflekit.runner.internal.Logging;

/**
 * A job with the command line {@code [OPTIONS] INPUT... OUTPUT}. The subclass wires the job; this
 * class brings the standard options, help, progress, the summary, clean errors and clean-up.
 *
 * <p>Name and describe the job with picocli's {@code @Command}. Fields marked {@code @Option}
 * become its own options, and are set by the time {@link #configure} is called; {@link Setting}
 * carries one on to the tasks.
 */
public abstract class JobCommand {
  private List<Path> inputs = List.of();
  private final List<String> notes = new ArrayList<>();

  /**
   * How a command ended.
   *
   * @param status 0 on success, 1 if the run failed, 2 for a wrong call
   * @param out the help, or the results when OUTPUT is {@code -}
   * @param err the summary, or the error
   */
  public record Outcome(int status, String out, String err) {
    /**
     * Returns the lines of {@link #out}.
     *
     * @throws IllegalStateException with the command's message, if it did not succeed
     */
    public List<String> lines() {
      if (status != 0) {
        throw new IllegalStateException(err.strip());
      }
      return out.lines().toList();
    }
  }

  /** For subclasses. */
  protected JobCommand() {}

  /**
   * Sets the job's formats, mapper and reducer. The job already has its input and output paths, the
   * settings from the command line, and a number of reducers that suits the input; change that
   * number if the job needs none or exactly one.
   *
   * <p>If the run has to start over, this is called again with a new job.
   *
   * @throws IllegalArgumentException to refuse the call, with exit status 2
   */
  protected abstract void configure(Job job) throws IOException, InterruptedException;

  /** Returns the INPUT arguments, in order. */
  protected final List<Path> inputs() {
    return inputs;
  }

  /** Adds a sentence to the summary, such as what {@link #configure} inferred. */
  protected final void note(String sentence) {
    notes.add(sentence);
  }

  /**
   * Runs the command as the whole of a {@code main} method: Hadoop's log is silent without {@code
   * --verbose}, Ctrl-C stops the job and cleans up, and the process exits when it is done.
   */
  public final void runAndExit(String... arguments) {
    Logging.configure(arguments);
    WarmUp warmUp = WarmUp.start();
    Invocation invocation =
        new Invocation(this, new FileOutputStream(FileDescriptor.out), System.err);
    int status;
    try (StopOnSignal signal = new StopOnSignal(invocation::cleanUp)) {
      status = invocation.run(arguments, warmUp::siteConfiguration, signal::listen);
    }
    System.exit(status);
  }

  /**
   * Runs the command within this process, as a test would, and returns what it printed.
   * Interrupting the thread stops the job.
   */
  public final Outcome run(String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        new Invocation(this, out, new PrintStream(err, true, UTF_8))
            .run(arguments, JobConf::new, () -> {});
    return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Configures the job, and returns the notes that doing so gave. */
  final List<String> configure(Job job, List<Path> inputs)
      throws IOException, InterruptedException {
    this.inputs = List.copyOf(inputs);
    notes.clear();
    configure(job);
    return List.copyOf(notes);
  }
}
