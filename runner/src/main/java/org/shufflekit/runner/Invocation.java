package org.shufflekit.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/**
 * One call of a command: reads its arguments, and turns the outcome into a message and a status.
 */
final class Invocation {
  private static final int SUCCESS = 0;
  private static final int FAILURE = 1;
  private static final int WRONG_CALL = 2;

  private final JobCommand command;
  private final OutputStream out;
  private final PrintStream err;
  private final Arguments arguments = new Arguments();
  private volatile @Nullable CommandRun run;

  Invocation(JobCommand command, OutputStream out, PrintStream err) {
    this.command = command;
    this.out = out;
    this.err = err;
  }

  /** {@code beforeWork} runs before anything is made that would need cleaning up. */
  int run(String[] words, Supplier<Configuration> site, Runnable beforeWork) {
    CommandLine parser = arguments.parserFor(command);
    String name = parser.getCommandName();
    try {
      parser.parseArgs(words);
      if (arguments.help) {
        out.write(parser.getUsageMessage().getBytes(UTF_8));
        return SUCCESS;
      }
      arguments.check();
      Configuration conf = site.get();
      arguments.hadoop.applyTo(conf);
      OptionSettings.reconcile(parser, conf);
      beforeWork.run();
      try (CommandRun started = new CommandRun(name, command, arguments, out, err)) {
        run = started;
        started.run(conf);
      }
      return SUCCESS;
    } catch (ParameterException e) {
      err.println(name + ": " + e.getMessage() + ". See --help.");
      return WRONG_CALL;
    } catch (IllegalArgumentException e) {
      report(name, String.valueOf(e.getMessage()), e);
      return WRONG_CALL;
    } catch (InterruptedException e) {
      report(name, "Interrupted; no output was kept", e);
      Thread.currentThread().interrupt();
      return FAILURE;
    } catch (IOException | RuntimeException | LinkageError | OutOfMemoryError e) {
      report(name, FailureMessages.of(e), e);
      return FAILURE;
    }
  }

  /** Removes what the run has made so far; for another thread to call. */
  void cleanUp() {
    CommandRun started = run;
    if (started != null) {
      started.close();
    }
  }

  private void report(String name, String message, Throwable cause) {
    err.println(name + ": " + message);
    if (message.startsWith("OutOfMemoryError")) {
      err.println(
          "Raise the heap with JAVA_OPTS=-Xmx..., or on a cluster with -D mapreduce.map.memory.mb and mapreduce.reduce.memory.mb.");
    }
    if (arguments.verbose) {
      cause.printStackTrace(err);
    }
  }
}
