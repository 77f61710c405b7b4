package org.shufflekit.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.shufflekit.runner.JobCommand.Outcome;

/** Runs each scenario on its sample, and prints the input beside the result. */
final class Demo {
  private Demo() {}

  static int run(PrintStream out, PrintStream err) throws IOException {
    for (Catalog.Entry job : Catalog.JOBS) {
      if (!job.demoSamples().isEmpty() && !show(job, out, err)) {
        return 1;
      }
    }
    out.println("Try one on your own files: ./shufflekit JOB --help");
    return 0;
  }

  private static boolean show(Catalog.Entry job, PrintStream out, PrintStream err)
      throws IOException {
    Path folder = Files.createTempDirectory("shufflekit-demo-");
    folder.toFile().deleteOnExit(); // for Ctrl-C
    Outcome outcome;
    List<String> input = new ArrayList<>();
    try {
      for (String sample : job.demoSamples()) {
        input.addAll(Files.readAllLines(unpack(job, sample, folder)));
      }
      // The samples are on this machine, so the demo stays here even when a cluster is configured.
      outcome =
          job.newCommand()
              .run(
                  "-Dmapreduce.framework.name=local",
                  "-Dhadoop.security.authentication=simple",
                  "-fs=file:///",
                  folder.toString(),
                  "-");
    } finally {
      for (String sample : job.demoSamples()) {
        Files.deleteIfExists(folder.resolve(sample));
      }
      Files.delete(folder);
    }
    if (outcome.status() != 0) {
      err.print(outcome.err());
      return false;
    }
    out.println(job.name() + ": " + job.summary());
    out.println("$ ./shufflekit " + job.name() + " jobs/" + job.name() + "/samples -\n");
    printSideBySide(input, outcome.out().replace("\t", "  ").lines().toList(), out);
    return true;
  }

  private static Path unpack(Catalog.Entry job, String sample, Path folder) throws IOException {
    Path file = folder.resolve(sample);
    file.toFile().deleteOnExit();
    try (InputStream in = job.type().getResourceAsStream("/samples/" + sample)) {
      Files.copy(Objects.requireNonNull(in, sample), file);
    }
    return file;
  }

  private static void printSideBySide(List<String> left, List<String> right, PrintStream out) {
    int width = left.stream().mapToInt(String::length).max().orElse(0);
    for (int row = 0; row < Math.max(left.size(), right.size()); row++) {
      String input = row < left.size() ? left.get(row) : "";
      String result = row < right.size() ? right.get(row) : "";
      out.println(
          ("  " + input + " ".repeat(width - input.length()) + "  |  " + result).stripTrailing());
    }
    out.println();
  }
}
