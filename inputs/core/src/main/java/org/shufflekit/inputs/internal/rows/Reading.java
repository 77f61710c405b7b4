package org.shufflekit.inputs.internal.rows;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.InputException;
import org.shufflekit.inputs.internal.Delimiters;
import org.shufflekit.inputs.internal.cells.CellParser;
import org.shufflekit.inputs.internal.files.FileSlice;
import org.shufflekit.inputs.internal.text.BlankSplitter;
import org.shufflekit.inputs.internal.text.DelimitedSplitter;
import org.shufflekit.inputs.internal.text.Head;

/**
 * The head of a file as one delimiter divides it.
 *
 * @param delimiter null if rows are split by blanks, or not at all
 */
record Reading(@Nullable Character delimiter, List<Head.Line> lines) {
  /** A reading for the given delimiter, or for the first choice and each usual one in the head. */
  static List<Reading> of(Head head, @Nullable Character given, char firstChoice)
      throws IOException {
    Character declared = head.takeDeclaredDelimiter();
    Character known = given != null ? given : declared;
    List<Reading> readings = new ArrayList<>();
    readings.add(with(known != null ? known : firstChoice, head));
    String others = known != null ? "" : head.usualDelimiters();
    for (int i = 0; i < others.length(); i++) {
      if (others.charAt(i) != firstChoice) {
        readings.add(with(others.charAt(i), head));
      }
    }
    return readings;
  }

  static Reading byBlanks(Head head) throws IOException {
    return new Reading(null, head.lines(new BlankSplitter(Head.MOST_CELLS)));
  }

  static Reading with(char delimiter, Head head) throws IOException {
    return new Reading(delimiter, head.lines(new DelimitedSplitter(delimiter, Head.MOST_CELLS)));
  }

  /** Those of the readings with the highest score. */
  static List<Reading> best(List<Reading> readings, ToLongFunction<Reading> score) {
    if (readings.size() == 1) {
      return readings;
    }
    long highest = readings.stream().mapToLong(score).max().orElseThrow();
    return readings.stream().filter(reading -> score.applyAsLong(reading) == highest).toList();
  }

  /** Settles a tie in favour of the tab, which is rare inside cells, or else refuses to guess. */
  static Reading only(List<Reading> tied, FileSlice file) throws InputException {
    List<Reading> left = best(tied, reading -> reading.uses('\t') ? 1 : 0);
    if (left.size() > 1) {
      String names = left.stream().map(Reading::name).collect(Collectors.joining(" or "));
      throw new InputException(
          "Cannot tell the delimiter of %s: it could be %s. Give it with --delimiter"
              .formatted(file.name(), names));
    }
    return left.get(0);
  }

  boolean uses(char candidate) {
    return delimiter != null && delimiter == candidate;
  }

  String name() {
    return delimiter == null ? "blanks" : Delimiters.name(delimiter);
  }

  /** How many of the well-formed rows pass a test. */
  long count(Predicate<Head.Line> test) {
    return lines.stream().filter(line -> !line.malformed() && test.test(line)).count();
  }

  /**
   * The names in a header. An unnamed column is called after its position, unless it is at the end
   * and as empty in the rows as in the header.
   */
  List<String> names(int header) {
    List<String> cells = lines.get(header).cells();
    int width = 0;
    for (Head.Line line : lines.subList(header, lines.size())) {
      if (line.cells().size() == cells.size()) {
        width = Math.max(width, line.filled());
      }
    }
    return IntStream.range(0, width)
        .mapToObj(i -> cells.get(i).isEmpty() ? positionalName(i) : cells.get(i))
        .toList();
  }

  /** Whether some column has a word in the first row, and only numbers and times below it. */
  boolean startsWithLabels() {
    List<String> first = lines.get(0).cells();
    return IntStream.range(0, first.size())
        .anyMatch(i -> !first.get(i).isEmpty() && !isFigure(first.get(i)) && hasFiguresBelow(i));
  }

  private boolean hasFiguresBelow(int column) {
    List<String> below =
        lines.stream()
            .skip(1)
            .flatMap(line -> line.cells().stream().skip(column).limit(1))
            .filter(cell -> !cell.isEmpty())
            .toList();
    return !below.isEmpty() && below.stream().allMatch(Reading::isFigure);
  }

  /** Whether a person would take a cell for a number or a time. */
  static boolean isFigure(String cell) {
    return CellParser.looksLikeNumber(cell) || CellParser.looksLikeTime(cell);
  }

  static String positionalName(int index) {
    return "c" + (index + 1);
  }
}
