package org.shufflekit.jobs.aggregate;

import java.util.List;
import org.shufflekit.combiners.Aggregation;
import org.shufflekit.combiners.Aggregations;
import org.shufflekit.keys.FieldType;
import org.shufflekit.tables.Column;

/**
 * A function of one column.
 *
 * @param column its place among the columns that are read, or {@link #ROW}
 */
record Measure(Function function, int column) {
  /** Stands for the row itself, which is never null. */
  static final int ROW = -1;

  /** The output column. */
  Column result(String name, List<Column> read) {
    if (function.counts()) {
      return Column.computed(name, FieldType.LONG);
    }
    Column operand = read.get(column);
    if (function.adds()) {
      boolean floating = Operand.isFloating(operand.type());
      return Column.computed(name, floating ? FieldType.DOUBLE : FieldType.DECIMAL);
    }
    return operand.named(name);
  }

  Aggregation<?, ?> aggregation(List<Column> read) {
    return switch (function) {
      case COUNT, DISTINCT -> Aggregations.count();
      case MIN -> Aggregations.min(Operand.classOf(read.get(column).type()));
      case MAX -> Aggregations.max(Operand.classOf(read.get(column).type()));
      case SUM ->
          switch (read.get(column).type()) {
            case INT, LONG -> Aggregations.sumOfLongs();
            case FLOAT, DOUBLE -> Aggregations.sumOfDoubles();
            default -> Aggregations.sum();
          };
      case MEAN ->
          switch (read.get(column).type()) {
            case INT, LONG -> Aggregations.meanOfLongs();
            case FLOAT, DOUBLE -> Aggregations.meanOfDoubles();
            default -> Aggregations.mean();
          };
    };
  }
}
