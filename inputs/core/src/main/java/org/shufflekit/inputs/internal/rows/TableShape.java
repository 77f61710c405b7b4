package org.shufflekit.inputs.internal.rows;

import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.shufflekit.inputs.internal.Layout;
import org.shufflekit.inputs.internal.ReadOptions;
import org.shufflekit.inputs.internal.files.FileSlice;
import org.shufflekit.inputs.internal.text.Head;

/**
 * The delimiter and header of a table whose columns are not known beforehand.
 *
 * @param header the index of the header among the reading's lines, or -1
 */
record TableShape(Reading reading, int header) {
  static TableShape of(
      List<Reading> readings, FileSlice file, List<String> wanted, ReadOptions options)
      throws IOException {
    if (!options.headerDenied() && !wanted.isEmpty()) {
      List<Reading> named = readings.stream().filter(r -> namedHeader(r, wanted) >= 0).toList();
      if (!named.isEmpty()) {
        named = Reading.best(named, r -> r.names(namedHeader(r, wanted)).size() > 1 ? 1 : 0);
        Reading best = Reading.best(named, r -> agreeing(r, namedHeader(r, wanted))).get(0);
        return new TableShape(best, namedHeader(best, wanted));
      }
    }
    List<Reading> best = Reading.best(readings, TableShape::evenness);
    Reading reading = evenness(best.get(0)) == 0 ? best.get(0) : Reading.only(best, file);
    return new TableShape(reading, options.headerDenied() ? -1 : firstWideRow(reading));
  }

  char delimiter() {
    return Objects.requireNonNull(reading.delimiter());
  }

  List<String> names() {
    return header >= 0
        ? reading.names(header)
        : IntStream.range(0, usualWidth(reading)).mapToObj(Reading::positionalName).toList();
  }

  /** The first row with all the names, though not a title that has one of them for its text. */
  private static int namedHeader(Reading reading, List<String> wanted) {
    int found = -1;
    for (int i = 0; i < reading.lines().size(); i++) {
      List<String> names = reading.names(i);
      if (wanted.stream().allMatch(name -> Layout.indexOf(names, name) >= 0)) {
        if (reading.lines().get(i).filled() > 1) {
          return i;
        }
        found = found < 0 ? i : found;
      }
    }
    return found;
  }

  private static long agreeing(Reading reading, int header) {
    int width = reading.names(header).size();
    return reading.count(line -> line.filled() <= width && line.cells().size() >= width);
  }

  /** How many rows have the usual width, if that is more than one cell. */
  private static long evenness(Reading reading) {
    int width = usualWidth(reading);
    return width > 1 ? reading.count(line -> line.cells().size() == width) : 0;
  }

  /** The width of the most rows; of several such, the greatest. */
  private static int usualWidth(Reading reading) {
    Map<Integer, Integer> rows = new HashMap<>();
    reading.lines().forEach(line -> rows.merge(line.cells().size(), 1, Integer::sum));
    return Collections.max(
        rows.keySet(),
        Comparator.<Integer>comparingInt(width -> rows.getOrDefault(width, 0))
            .thenComparingInt(width -> width));
  }

  /** Titles are narrower than the rows, or padded to their width with empty cells. */
  private static int firstWideRow(Reading reading) {
    int usual = usualWidth(reading);
    int filled =
        reading.lines().stream()
            .filter(line -> line.cells().size() == usual)
            .mapToInt(Head.Line::filled)
            .max()
            .orElse(1);
    for (int i = 0; i < reading.lines().size(); i++) {
      Head.Line line = reading.lines().get(i);
      if (line.cells().size() >= filled && line.filled() >= Math.min(2, filled)) {
        return i;
      }
    }
    return 0;
  }
}
