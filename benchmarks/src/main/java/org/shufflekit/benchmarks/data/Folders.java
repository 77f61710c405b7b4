package org.shufflekit.benchmarks.data;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Whole-folder operations. A single file counts as a folder of one. */
public final class Folders {
  private Folders() {}

  /** The files that Hadoop would read, in order of their paths. */
  public static List<Path> visibleFiles(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths
          .filter(Files::isRegularFile)
          .filter(file -> !folder.relativize(file).toString().matches("(.*/)?[._].*"))
          .sorted()
          .toList();
    }
  }

  public static long bytes(Path folder) throws IOException {
    long total = 0;
    for (Path file : visibleFiles(folder)) {
      total += Files.size(file);
    }
    return total;
  }

  public static void delete(Path folder) throws IOException {
    if (!Files.exists(folder)) {
      return;
    }
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}
