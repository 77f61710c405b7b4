package org.shufflekit.runner;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Comparator;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.shufflekit.inputs.Inputs;

/** Prints a finished job's files, part after part, for {@code -} as OUTPUT. */
final class ResultPrinter {
  private final FileSystem fs;
  private final byte[] buffer = new byte[64 << 10];

  private ResultPrinter(FileSystem fs) {
    this.fs = fs;
  }

  static void print(OutputFolder results, OutputStream out, PrintStream err)
      throws IOException, InterruptedException {
    ResultPrinter printer = new ResultPrinter(results.fileSystem());
    try {
      printer.printFolder(results.path(), out);
      out.flush();
    } catch (IOException e) {
      // A reader such as `head` that has seen enough is no failure.
      if (!String.valueOf(e.getMessage()).contains("Broken pipe")) {
        throw new RunException("Cannot print the results", e);
      }
    }
    Path rejected = new Path(results.path(), Inputs.REJECTED_FOLDER);
    if (results.fileSystem().exists(rejected)) {
      printer.printFolder(rejected, err);
    }
  }

  private void printFolder(Path folder, OutputStream out) throws IOException, InterruptedException {
    FileStatus[] entries = fs.listStatus(folder, path -> !path.getName().matches("(?s)[_.].*"));
    Arrays.sort(entries, Comparator.comparing(entry -> entry.getPath().getName()));
    for (FileStatus entry : entries) {
      if (entry.isDirectory()) {
        printFolder(entry.getPath(), out);
      } else {
        printFile(entry.getPath(), out);
      }
    }
  }

  private void printFile(Path file, OutputStream out) throws IOException, InterruptedException {
    try (InputStream in = fs.open(file)) {
      for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
        out.write(buffer, 0, length);
      }
    }
  }
}
