package org.shufflekit.inputs.internal.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.io.Text;
import org.shufflekit.inputs.InputException;
import org.shufflekit.inputs.internal.Delimiters;
import org.shufflekit.inputs.internal.Layout;
import org.shufflekit.inputs.internal.ReadOptions;
import org.shufflekit.inputs.internal.cells.CellParser;
import org.shufflekit.inputs.internal.cells.CellValue;
import org.shufflekit.inputs.internal.files.FileSlice;
import org.shufflekit.inputs.internal.text.BlankSplitter;
import org.shufflekit.inputs.internal.text.DelimitedSplitter;
import org.shufflekit.inputs.internal.text.Head;
import org.shufflekit.inputs.internal.text.LineSplitter;
import org.shufflekit.inputs.internal.text.Splitter;

/** Judges a file's delimiter, title lines and header from its head, given what the job expects. */
final class ShapeFinder {
  private final Layout layout;
  private final ReadOptions options;
  private final List<String> fields;
  private final CellParser parser;
  private final boolean hasNames;
  private final boolean needsHeader;

  ShapeFinder(Layout layout, ReadOptions options) {
    this.layout = layout;
    this.options = options;
    fields = layout.fields();
    parser = new CellParser(options);
    hasNames =
        switch (layout.form()) {
          case NAMED_TABLE -> true;
          case DELIMITED, BLANKS -> !options.headerDenied();
          case NUMBERED_TABLE, NUMBERS, LINES -> false;
        };
    needsHeader =
        layout.isTable() ? layout.form() == Layout.Form.NAMED_TABLE : options.headerDemanded();
  }

  FileShape find(Head head, FileSlice file) throws IOException {
    List<Reading> readings = readings(head);
    for (Reading reading : hasNames ? readings : List.<Reading>of()) {
      int header = knownHeader(reading);
      if (header >= 0) {
        return withHeader(head, reading, header, byName(head, file, reading, header));
      }
    }
    Reading reading = choose(readings, file);
    if (reading.lines().isEmpty()) {
      return withoutHeader(head, reading);
    }
    if (!needsHeader) {
      refuseIncompleteHeader(head, file, reading);
      refuseLikelyHeader(head, file, reading);
      return withoutHeader(head, reading);
    }
    int header = unknownHeader(reading);
    checkPositions(head, file, reading, header);
    return withHeader(head, reading, header, FileShape.inOrder(fields.size()));
  }

  Splitter splitter(FileShape shape) {
    int keep = layout.form() == Layout.Form.NUMBERS ? Integer.MAX_VALUE : shape.width();
    if (shape.delimiter() != null) {
      return new DelimitedSplitter(shape.delimiter(), keep);
    }
    return layout.form() == Layout.Form.LINES ? new LineSplitter() : new BlankSplitter(keep);
  }

  private List<Reading> readings(Head head) throws IOException {
    if (layout.form() == Layout.Form.LINES) {
      return List.of(new Reading(null, head.lines(new LineSplitter())));
    }
    if (layout.isOpenEnded() && options.delimiter() == null) {
      return List.of(openEndedReading(head));
    }
    return Reading.of(head, options.delimiter(), layout.delimiter());
  }

  /** Split by blanks, unless that makes sense of no row and a delimiter does. */
  private Reading openEndedReading(Head head) throws IOException {
    Reading blanks = Reading.byBlanks(head);
    if (blanks.lines().stream().anyMatch(this::resemblesData)) {
      return blanks;
    }
    // Among any number of numbers, a comma could always be part of one.
    return Reading.of(head, null, layout.delimiter()).stream()
        .filter(reading -> layout.form() != Layout.Form.NUMBERS || !reading.uses(','))
        .filter(reading -> reading.count(this::isData) > 0)
        .max(Comparator.comparingLong(reading -> reading.count(this::isData)))
        .orElse(Reading.byBlanks(head));
  }

  /** The first row that has all the names, unless there is data above it; or -1. */
  private int knownHeader(Reading reading) {
    // A table's types may fit any text, so there one full row may still be a title.
    int dataAllowed = layout.isTable() ? 1 : 0;
    for (int i = 0; i < reading.lines().size() && dataAllowed >= 0; i++) {
      if (missing(reading.names(i)).isEmpty()) {
        return i;
      }
      Head.Line line = reading.lines().get(i);
      if (isData(line) && line.nonEmpty() >= Math.min(2, fields.size())) {
        dataAllowed--;
      }
    }
    return -1;
  }

  private List<String> missing(List<String> names) {
    return names.equals(fields)
        ? List.of()
        : fields.stream().filter(field -> Layout.indexOf(names, field) < 0).toList();
  }

  private List<Integer> byName(Head head, FileSlice file, Reading reading, int header)
      throws InputException {
    List<String> names = reading.names(header);
    if (names.equals(fields)) {
      return FileShape.inOrder(fields.size());
    }
    for (String field : fields) {
      long alike = names.stream().filter(field::equalsIgnoreCase).count();
      if (layout.isTable() ? Layout.isAmbiguous(names, field) : alike > 1) {
        throw refusal(head, file, reading, header, "has the column " + field + " twice");
      }
    }
    return fields.stream().map(field -> Layout.indexOf(names, field)).toList();
  }

  /** The delimiter that gives the most rows of the right width, then of the right look. */
  private Reading choose(List<Reading> readings, FileSlice file) throws InputException {
    List<Reading> best = Reading.best(readings, reading -> reading.count(this::hasWidth));
    if (best.get(0).count(this::hasWidth) == 0) {
      // Either the rows are all delimiters, or all are bad and the likeliest reading explains why.
      best = Reading.best(best, reading -> reading.lines().isEmpty() ? 1 : 0);
      return Reading.best(best, reading -> reading.count(line -> line.filled() > 1)).get(0);
    }
    best = Reading.best(best, reading -> reading.count(this::resemblesData));
    boolean likeFirstFile = layout.isTable() && best.get(0).uses(layout.delimiter());
    return likeFirstFile ? best.get(0) : Reading.only(best, file);
  }

  /** Under --header: the first row that is wide enough, as titles are not. */
  private int unknownHeader(Reading reading) {
    for (int i = 0; i < reading.lines().size(); i++) {
      Head.Line line = reading.lines().get(i);
      if (line.nonEmpty() >= fields.size()) {
        return i > 0 && layout.isTyped() && isData(line) ? i - 1 : i;
      }
    }
    return 0;
  }

  /** A header with other names is read by position, unless its names show that to be wrong. */
  private void checkPositions(Head head, FileSlice file, Reading reading, int header)
      throws InputException {
    List<String> names = reading.names(header);
    for (int field = 0; hasNames && field < fields.size(); field++) {
      int found = Layout.indexOf(names, fields.get(field));
      if (layout.isTable() || (found >= 0 && found != field)) {
        throw refusal(head, file, reading, header, lacking(names));
      }
    }
  }

  private void refuseIncompleteHeader(Head head, FileSlice file, Reading reading)
      throws InputException {
    for (int i = 0;
        hasNames && i < reading.lines().size() && !isData(reading.lines().get(i));
        i++) {
      List<String> names = reading.names(i);
      if (missing(names).size() < fields.size()) {
        String advice = ". With --header, columns with other names are read by position";
        throw refusal(head, file, reading, i, lacking(names) + advice);
      }
    }
  }

  /** Any first row fits columns that are all text, so one that looks like a header is in doubt. */
  private void refuseLikelyHeader(Head head, FileSlice file, Reading reading)
      throws InputException {
    if (hasNames
        && !layout.isTyped()
        && isData(reading.lines().get(0))
        && (missing(reading.names(0)).size() < fields.size() || reading.startsWithLabels())) {
      String advice = ". Give --header to read by position, or --no-header if that row is data";
      throw refusal(head, file, reading, 0, lacking(reading.names(0)) + advice);
    }
  }

  private String lacking(List<String> names) {
    List<String> missing = missing(names);
    return missing.isEmpty()
        ? "is repeated among the rows"
        : "lacks the column " + String.join(", ", missing);
  }

  private static InputException refusal(
      Head head, FileSlice file, Reading reading, int header, String fault) {
    Head.Line line = reading.lines().get(header);
    String shown = BadRow.show(new String(head.bytesOf(line), UTF_8));
    return new InputException(
        "Cannot read %s:%s: the header %s %s"
            .formatted(file.name(), head.lineNumber(line.start()), shown, fault));
  }

  private FileShape withHeader(Head head, Reading reading, int header, List<Integer> cellOfField) {
    Head.Line line = reading.lines().get(header);
    int width = Math.max(fields.size(), reading.names(header).size());
    List<String> inferred = inferredDelimiter(reading);
    if (options.header() == null) {
      inferred.add("a header");
    }
    if (header > 0) {
      inferred.add("title lines above the header");
    }
    return new FileShape(
        reading.delimiter(),
        head.after(line),
        -1,
        layout.isOpenEnded() ? Collections.max(cellOfField) + 1 : width,
        isPadded(reading, header, width, cellOfField),
        cellOfField,
        new Text(head.bytesOf(line)),
        inferred);
  }

  private FileShape withoutHeader(Head head, Reading reading) {
    boolean guessed = options.header() == null && !reading.lines().isEmpty() && !layout.isTable();
    List<String> inferred = inferredDelimiter(reading);
    if (guessed && layout.form() == Layout.Form.DELIMITED) {
      inferred.add("no header");
    }
    List<Integer> inOrder = FileShape.inOrder(fields.size());
    String separator = String.valueOf(Objects.requireNonNullElse(reading.delimiter(), ' '));
    return new FileShape(
        reading.delimiter(),
        head.start(),
        guessed ? reading.lines().get(0).start() : -1,
        fields.size(),
        isPadded(reading, 0, fields.size(), inOrder),
        inOrder,
        new Text(hasNames ? String.join(separator, fields) : ""),
        inferred);
  }

  private List<String> inferredDelimiter(Reading reading) {
    List<String> inferred = new ArrayList<>();
    if (options.delimiter() == null && reading.delimiter() != null && !reading.lines().isEmpty()) {
      // The facts are counters, so there must be few of them.
      boolean usual = Delimiters.USUAL.indexOf(reading.delimiter()) >= 0;
      inferred.add(usual ? reading.name() + "-separated" : "the delimiter of a sep= line");
    }
    return inferred;
  }

  /**
   * An empty cell too many is harmless if the last column cannot be empty. Otherwise it may come of
   * a stray delimiter, and is allowed only if the file's first rows have it.
   */
  private boolean isPadded(Reading reading, int from, int width, List<Integer> cellOfField) {
    return layout.columns().stream()
            .anyMatch(column -> !column.optional() && cellOfField.get(column.field()) == width - 1)
        || reading.lines().stream().skip(from).limit(1).anyMatch(row -> row.cells().size() > width)
        || reading.lines().stream().skip(from + 1L).allMatch(row -> row.cells().size() > width);
  }

  private boolean hasWidth(Head.Line line) {
    boolean mayBeWider = layout.isOpenEnded() || (needsHeader && !layout.isTable());
    return line.cells().size() >= fields.size() && (mayBeWider || line.filled() <= fields.size());
  }

  private boolean isData(Head.Line line) {
    return hasWidth(line) && layout.columns().stream().allMatch(column -> parses(line, column));
  }

  /** Whether the row would be data, given the right options for its numbers and times. */
  private boolean resemblesData(Head.Line line) {
    return hasWidth(line)
        && layout.columns().stream()
            .allMatch(
                column ->
                    parses(line, column) || Reading.isFigure(line.cells().get(column.field())));
  }

  private boolean parses(Head.Line line, Layout.Column column) {
    CellValue value = new CellValue(column.type(), column.optional());
    return parser.parse(line.cells().get(column.field()), value) == null;
  }
}
