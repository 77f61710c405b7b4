package org.shufflekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;

/** The {@code shufflekit} command. */
public final class Main {
  private static final int WRONG_CALL = 2;

  private Main() {}

  /**
   * Runs the job that the first argument names, or {@code demo}, {@code --help} or {@code
   * --version}.
   */
  public static void main(String[] arguments) throws IOException {
    Optional<Catalog.Entry> job =
        arguments.length == 0 ? Optional.empty() : Catalog.find(arguments[0]);
    if (job.isPresent()) {
      job.get().newCommand().runAndExit(Arrays.copyOfRange(arguments, 1, arguments.length));
    } else {
      System.getProperties().putIfAbsent("org.slf4j.simpleLogger.defaultLogLevel", "off");
      System.exit(runWithoutJob(arguments, System.out, System.err));
    }
  }

  static int runWithoutJob(String[] arguments, PrintStream out, PrintStream err)
      throws IOException {
    switch (String.join(" ", arguments)) {
      case "demo" -> {
        return Demo.run(out, err);
      }
      case "--help", "-h", "help", "demo --help" -> out.print(help());
      case "--version" -> out.println("shufflekit " + version());
      default -> {
        if (arguments.length > 0) {
          err.println(
              arguments[0].equals("demo")
                  ? "shufflekit: demo takes no arguments\n"
                  : "shufflekit: Invalid job '" + arguments[0] + "'\n");
        }
        err.print(help());
        return WRONG_CALL;
      }
    }
    return 0;
  }

  private static String help() {
    StringBuilder jobs = new StringBuilder();
    for (Catalog.Entry job : Catalog.JOBS) {
      jobs.append("  %-19s%s\n".formatted(job.name(), job.summary()));
    }
    return """
        Usage: shufflekit JOB [OPTIONS] INPUT... OUTPUT
               shufflekit JOB --help    a job's options, with an example
               shufflekit demo          every scenario on its sample
               shufflekit --help | --version

        OUTPUT is a new folder, or - to print the results.

        Jobs:
        %s
        Example:
          ./shufflekit dwell-time jobs/dwell-time/samples -
        """
        .formatted(jobs);
  }

  private static String version() throws IOException {
    try (InputStream in = Objects.requireNonNull(Main.class.getResourceAsStream("version.txt"))) {
      return new String(in.readAllBytes(), UTF_8).strip();
    }
  }
}
