package org.shufflekit.jobs.aggregate;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.shufflekit.combiners.Cells;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.RowMapper;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.tables.TableRows;

/** Writes the records that {@link Query} describes. */
final class MeasureMapper extends RowMapper<CompositeKey, Cells> {
  private static final Object COUNTED = true;
  private static final int NONE = -1;

  private Query query;
  private TableRows rows;
  private CompositeKey key;
  private Measure[] measures;
  private Operand[] operands;
  private int[] distinctMeasures;
  private Cells values;

  /** All null, but for the cell of one distinct count while its record is written. */
  private Cells mark;

  @Override
  protected void setup(Context context) {
    query = Query.load(context.getConfiguration());
    rows = new TableRows(context.getConfiguration());
    key = new CompositeKey(query.key());
    measures = query.measures().toArray(Measure[]::new);
    operands = query.operands().toArray(Operand[]::new);
    distinctMeasures = query.distinctMeasures();
    values = Cells.of(new Object[measures.length]);
    mark = Cells.of(new Object[measures.length]);
  }

  @Override
  protected void map(Row row, Context context) throws IOException, InterruptedException {
    for (int i = 0; i < measures.length; i++) {
      values.set(i, valueOf(measures[i], row));
    }
    context.write(keyOf(row, NONE), values);
    for (int measure : distinctMeasures) {
      if (!row.isNull(measures[measure].column())) {
        mark.set(measure, COUNTED);
        context.write(keyOf(row, measure), mark);
        mark.set(measure, null);
      }
    }
  }

  private @Nullable Object valueOf(Measure measure, Row row) {
    int column = measure.column();
    return switch (measure.function()) {
      case DISTINCT -> null;
      case COUNT -> column == Measure.ROW || !row.isNull(column) ? COUNTED : null;
      case SUM, MIN, MAX, MEAN -> operands[column].of(row);
    };
  }

  private CompositeKey keyOf(Row row, int distinctMeasure) {
    key.clear();
    for (int column = 0; column < query.groups(); column++) {
      rows.addTo(key, row, column);
    }
    if (query.rollup()) {
      key.add((long) query.groups());
    }
    for (int measure : distinctMeasures) {
      if (measure == distinctMeasure) {
        rows.addTo(key, row, measures[measure].column());
      } else {
        key.addNull();
      }
    }
    return key;
  }
}
