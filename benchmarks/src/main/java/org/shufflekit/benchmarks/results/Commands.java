package org.shufflekit.benchmarks.results;

import java.nio.file.Path;
import picocli.CommandLine;

/** What the module's commands share. */
public final class Commands {
  private Commands() {}

  /** Runs a command, printing a wrong call or a failure as its message, and returns the status. */
  public static int execute(Object command, String... arguments) {
    return new CommandLine(command)
        .setExecutionExceptionHandler(
            (e, line, parsed) -> {
              boolean wrongCall = e instanceof IllegalArgumentException;
              line.getErr().println(wrongCall ? e.getMessage() : e.toString());
              return wrongCall ? 2 : 1;
            })
        .execute(arguments);
  }

  /** The root of the checkout, as {@code benchmarks/launch} gives it. */
  public static Path checkout() {
    return Path.of(System.getProperty("shufflekit.root", ".")).toAbsolutePath();
  }
}
