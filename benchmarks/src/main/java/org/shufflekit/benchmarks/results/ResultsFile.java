package org.shufflekit.benchmarks.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Results as tab-separated text, so that several runs can add to one file. */
public final class ResultsFile {
  private static final String HEADER =
      "group\tworkload\tpeer\tinput_bytes\tseconds\tpeer_seconds\tratio\terror\ttarget";
  private static final int COLUMNS = 9;

  private ResultsFile() {}

  public static void append(Path file, Result r) throws IOException {
    String row =
        String.format(
            Locale.ROOT,
            "%s\t%s\t%s\t%d\t%.3f\t%.3f\t%.3f\t%.3f\t%.3f\n",
            r.group(),
            r.workload(),
            r.peer(),
            r.inputBytes(),
            r.seconds(),
            r.peerSeconds(),
            r.ratio(),
            r.error(),
            r.target());
    String text = Files.exists(file) ? row : HEADER + "\n" + row;
    Files.writeString(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  /** Reads the latest result for each workload and peer. */
  static List<Result> read(Path file) throws IOException {
    Map<List<String>, Result> latest = new LinkedHashMap<>();
    for (String line : Files.readAllLines(file)) {
      if (!line.equals(HEADER)) {
        Result result = parse(line);
        latest.put(List.of(result.workload(), result.peer()), result);
      }
    }
    return List.copyOf(latest.values());
  }

  private static Result parse(String line) {
    String[] cells = line.split("\t", -1);
    if (cells.length != COLUMNS) {
      throw new IllegalArgumentException("Invalid result: " + line);
    }
    return new Result(
        cells[0],
        cells[1],
        cells[2],
        Long.parseLong(cells[3]),
        Double.parseDouble(cells[4]),
        Double.parseDouble(cells[5]),
        Double.parseDouble(cells[6]),
        Double.parseDouble(cells[7]),
        Double.parseDouble(cells[8]));
  }
}
