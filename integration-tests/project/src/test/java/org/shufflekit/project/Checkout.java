package org.shufflekit.project;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The project's own files. */
public final class Checkout {
  /** Maven runs tests in their module's folder. */
  public static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

  private Checkout() {}

  /** The files whose path from the root matches, outside build output and hidden folders. */
  public static List<Path> files(String regex) {
    Pattern wanted = Pattern.compile(regex);
    return below(ROOT).filter(file -> wanted.matcher(name(file)).matches()).sorted().toList();
  }

  public static String name(Path file) {
    return ROOT.relativize(file).toString().replace('\\', '/');
  }

  public static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Stream<Path> below(Path path) {
    if (!Files.isDirectory(path)) {
      return Stream.of(path);
    }
    return Arrays.stream(path.toFile().list())
        .filter(name -> !name.equals("target") && !name.startsWith("."))
        .flatMap(name -> below(path.resolve(name)));
  }
}
