package org.shufflekit.jobs.aggregate;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.shufflekit.tables.Column;
import org.shufflekit.tables.ColumnChoice;
import org.shufflekit.tables.Table;

/** One item of {@code --compute}, as the user wrote it. */
record Call(String text, Function function, Optional<ColumnChoice> column) {
  static final String CHOICES =
      "count, count(COL), sum(COL), min(COL), max(COL), mean(COL), distinct(COL)";

  private static final Pattern OF_A_COLUMN =
      Pattern.compile("(?is)(count|sum|min|max|mean|distinct) *\\((.+)\\)");

  static List<Call> parseList(String text) {
    return ColumnChoice.split(text, ',').stream().map(Call::parse).toList();
  }

  private static Call parse(String text) {
    if (text.equalsIgnoreCase("count")) {
      return new Call(text, Function.COUNT, Optional.empty());
    }
    Matcher call = OF_A_COLUMN.matcher(text);
    if (!call.matches()) {
      throw new IllegalArgumentException(
          "Invalid function \"" + text + "\". The functions are: " + CHOICES);
    }
    Function function = Function.valueOf(call.group(1).toUpperCase(Locale.ROOT));
    return new Call(text, function, Optional.of(ColumnChoice.parse(call.group(2))));
  }

  /** Finds the column in the table, and adds it to those to read unless it is among them. */
  Measure resolve(Table table, List<Column> read) throws IOException {
    if (column.isEmpty()) {
      return new Measure(function, Measure.ROW);
    }
    Column found = function.counts() ? table.stored(column.get()) : table.inferred(column.get());
    if (function.adds() && !Operand.isNumber(found.type())) {
      throw new IllegalArgumentException(
          "Cannot compute %s: the type of %s is %s. It must be long, decimal or double"
              .formatted(text, found.name(), found.typeName()));
    }
    if (!read.contains(found)) {
      read.add(found);
    }
    return new Measure(function, read.indexOf(found));
  }
}
