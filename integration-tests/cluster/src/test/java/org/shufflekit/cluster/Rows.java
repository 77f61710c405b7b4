package org.shufflekit.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.zip.GZIPOutputStream;

/** Seeded inputs. */
final class Rows {
  static final List<String> TAGS = List.of("hadoop", "Hive", "pig", "café", "12:30");

  private final SplittableRandom random = new SplittableRandom(6);

  static Path write(Path file, int count, IntFunction<String> row) throws IOException {
    Files.createDirectories(file.getParent());
    try (OutputStream plain = Files.newOutputStream(file);
        OutputStream bytes =
            file.toString().endsWith(".gz") ? new GZIPOutputStream(plain, 1 << 16) : plain;
        Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8))) {
      for (int i = 0; i < count; i++) {
        out.append(row.apply(i)).append('\n');
      }
    }
    return file;
  }

  /** The arguments that give a file to two map tasks. */
  static List<String> inTwoSplits(Path file) throws IOException {
    return List.of(
        "-D", "mapreduce.input.fileinputformat.split.maxsize=" + (Files.size(file) / 2 + 1));
  }

  String user() {
    return (random.nextBoolean() ? "user" : "用户") + random.nextInt(300);
  }

  String time() {
    return Instant.ofEpochSecond(1_696_000_000 + random.nextInt(600_000)).toString();
  }

  long number(int bound) {
    return random.nextInt(-bound, bound);
  }

  String tagged(int id) {
    return "id = " + id + " comments = text tags = " + tag() + "," + tag();
  }

  private String tag() {
    return TAGS.get(random.nextInt(TAGS.size()));
  }
}
