package org.shufflekit.jobs.aggregate;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;
import org.shufflekit.combiners.Cells;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.FieldType;
import org.shufflekit.runner.JobCommand;
import org.shufflekit.shuffle.AggregateStep;
import org.shufflekit.shuffle.Shuffle;
import org.shufflekit.tables.Column;
import org.shufflekit.tables.ColumnChoice;
import org.shufflekit.tables.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Computes functions of a table's columns for each group, with subtotals if asked. */
@Command(
    name = "aggregate",
    description = {
      "Count, sum and average the columns of a CSV, TSV or Avro table.",
      "Functions of a column leave out its empty cells. " + ColumnChoice.HELP
    },
    footer = {
      "  ./shufflekit aggregate --group-by region --compute 'count,sum(price),distinct(item)' \\",
      "    --rollup jobs/aggregate/samples -"
    })
public final class Aggregate extends JobCommand {
  @Option(
      names = "--group-by",
      paramLabel = "COL,...",
      description = "One row for each value of these columns. Default: one row in all.")
  @Nullable String groupBy;

  @Option(
      names = "--compute",
      required = true,
      paramLabel = "FUNCTION,...",
      description = "Any of " + Call.CHOICES + ".")
  String compute = "";

  @Option(
      names = "--rollup",
      description = "Add subtotals, a grand total, and a column level: the group columns in use.")
  boolean rollup;

  @Override
  protected void configure(Job job) throws IOException {
    List<ColumnChoice> groups = groupBy == null ? List.of() : ColumnChoice.parseList(groupBy);
    List<Call> calls = Call.parseList(compute);
    List<ColumnChoice> named = new ArrayList<>(groups);
    calls.forEach(call -> call.column().ifPresent(named::add));
    Table table = Table.open(job.getConfiguration(), named);

    List<Column> read = new ArrayList<>(groups.stream().map(table::stored).toList());
    List<Column> written = new ArrayList<>(read);
    List<Measure> measures = new ArrayList<>();
    for (Call call : calls) {
      Measure measure = call.resolve(table, read);
      measures.add(measure);
      written.add(measure.result(call.text(), read));
    }
    if (rollup) {
      written.add(Column.computed(Query.LEVEL, FieldType.INT));
    }
    table.notes().forEach(this::note);
    table.read(job, read);
    table.writeColumns(job, written);
    wire(new Query(read, groups.size(), rollup, measures), job);
  }

  private static void wire(Query query, Job job) throws IOException {
    query.store(job.getConfiguration());
    if (query.groups() == 0) {
      job.setNumReduceTasks(1);
    }
    String[] group = Column.keyNames(query.groupKey());
    AggregateStep<CompositeKey, Cells> step =
        Shuffle.on(query.key())
            .groupBy(group)
            .map(MeasureMapper.class, Cells.class)
            .aggregate(query.aggregation());
    (query.rollup() ? step.rollup(group[query.groups()]) : step)
        .reduce(ResultReducer.class)
        .applyTo(job);
  }

  public static void main(String[] arguments) {
    new Aggregate().runAndExit(arguments);
  }
}
