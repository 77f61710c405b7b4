package org.shufflekit.jobs.aggregate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.shufflekit.combiners.Aggregation;
import org.shufflekit.combiners.Aggregations;
import org.shufflekit.combiners.Cells;
import org.shufflekit.keys.FieldType;
import org.shufflekit.keys.KeySchema;
import org.shufflekit.tables.Column;
import org.shufflekit.tables.TableRows;

/**
 * What the job computes, and the key and value that carry it.
 *
 * <p>The key has the group columns, the level under a rollup, and a field for each distinct count.
 * The value has a cell for each measure. A row gives one record with all distinct fields null, for
 * the other measures, and one for each distinct count, with its value in that field alone. The
 * shuffle folds equal keys, so a distinct count is a number of keys, and no set is ever held.
 *
 * @param read the columns that are read, the group columns first
 * @param groups the number of group columns
 */
record Query(List<Column> read, int groups, boolean rollup, List<Measure> measures) {
  static final String LEVEL = "level";

  private static final String GROUPS = "aggregate.groups";
  private static final String ROLLUP = "aggregate.rollup";
  private static final String MEASURES = "aggregate.measures";

  /** The key's first fields, which one row of the output has to itself. */
  List<Column> groupKey() {
    List<Column> fields = new ArrayList<>(read.subList(0, groups));
    if (rollup) {
      fields.add(Column.computed(LEVEL, FieldType.INT));
    }
    return fields;
  }

  KeySchema key() {
    List<Column> fields = groupKey();
    for (int measure : distinctMeasures()) {
      fields.add(read.get(measures.get(measure).column()));
    }
    return Column.keyOf(fields);
  }

  /** The places of the distinct counts among the measures. */
  int[] distinctMeasures() {
    return IntStream.range(0, measures.size())
        .filter(i -> measures.get(i).function() == Function.DISTINCT)
        .toArray();
  }

  /** One for each column that is read. */
  List<Operand> operands() {
    return IntStream.range(0, read.size()).mapToObj(i -> new Operand(i, read.get(i))).toList();
  }

  Aggregation<Cells, Cells> aggregation() {
    return Aggregations.several(
        IntStream.range(0, measures.size())
            .mapToObj(i -> measures.get(i).aggregation(read).onCell(i))
            .toList());
  }

  /** {@code Table.read} stores the columns. */
  void store(Configuration conf) {
    conf.setInt(GROUPS, groups);
    conf.setBoolean(ROLLUP, rollup);
    conf.setStrings(
        MEASURES,
        measures.stream().map(m -> m.function() + " " + m.column()).toArray(String[]::new));
  }

  static Query load(Configuration conf) {
    List<Measure> measures = new ArrayList<>();
    for (String measure : conf.getStrings(MEASURES)) {
      String[] words = measure.split(" ", 2);
      measures.add(new Measure(Function.valueOf(words[0]), Integer.parseInt(words[1])));
    }
    List<Column> read = new TableRows(conf).columns();
    return new Query(read, conf.getInt(GROUPS, 0), conf.getBoolean(ROLLUP, false), measures);
  }
}
