package org.shufflekit.inputs.internal.rows;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.RowInputFormat;
import org.shufflekit.inputs.RowLayout;
import org.shufflekit.inputs.internal.ReadOptions;
import org.shufflekit.inputs.internal.cells.CellParser;
import org.shufflekit.inputs.internal.cells.CellValue;
import org.shufflekit.inputs.internal.cells.Fault;
import org.shufflekit.keys.FieldType;

/** The type of a text column, judged from its first cells that are not empty. */
final class TypeGuess {
  private static final int CELLS = 100;
  private static final int MOST_ROWS = 1_000_000;

  private final List<String> cells = new ArrayList<>();
  private final ReadOptions options;
  private final CellParser parser;
  private int rows;

  private TypeGuess(ReadOptions options) {
    this.options = options;
    parser = new CellParser(options);
  }

  /** Judges the column that a layout reads as its only one, as text. */
  static FieldType of(Configuration jobConf, RowLayout layout, String name) throws IOException {
    Configuration conf = new Configuration(jobConf);
    FirstRows.configure(conf, RowInputFormat.class, layout);
    TypeGuess guess = new TypeGuess(ReadOptions.of(conf));
    FirstRows.visit(conf, guess::add);
    return guess.type(name);
  }

  private boolean add(Row row) {
    if (!row.isNull(0)) {
      cells.add(row.string(0));
    }
    return cells.size() < CELLS && ++rows < MOST_ROWS;
  }

  private FieldType type(String name) {
    boolean times = !cells.isEmpty() && allParse(FieldType.TIMESTAMP);
    // With no cells, this is the type that every function takes. A later word is then a bad row.
    if (allParse(FieldType.DECIMAL) && !(times && options.timeFormat() != null)) {
      return FieldType.DECIMAL;
    }
    if (times) {
      boolean days = allParse(FieldType.DATE) && cells.stream().noneMatch(c -> c.contains(":"));
      return days ? FieldType.DATE : FieldType.TIMESTAMP;
    }
    for (String cell : cells) {
      boolean number = CellParser.looksLikeNumber(cell) && !CellParser.looksLikeTime(cell);
      if (number || CellParser.looksLikeTime(cell) || fault(cell, FieldType.TIMESTAMP) == null) {
        throw unclear(name, number ? FieldType.DECIMAL : FieldType.TIMESTAMP);
      }
    }
    return FieldType.STRING;
  }

  private IllegalArgumentException unclear(String name, FieldType likely) {
    String odd = cells.stream().filter(c -> fault(c, likely) != null).findFirst().orElseThrow();
    return new IllegalArgumentException(
        "Cannot tell the type of column %s: %s %s. Or give the column a type, as in %s:string"
            .formatted(
                name, BadRow.show(odd), Objects.requireNonNull(fault(odd, likely)).phrase(), name));
  }

  private boolean allParse(FieldType type) {
    return cells.stream().allMatch(cell -> fault(cell, type) == null);
  }

  /** A number past the limit is still a number; the task that meets it says where it is. */
  private @Nullable Fault fault(String cell, FieldType type) {
    Fault fault = parser.parse(cell, new CellValue(type, false));
    return fault == Fault.TOO_MANY_DIGITS ? null : fault;
  }
}
