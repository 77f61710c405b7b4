package org.shufflekit.jobs.sort;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.RowMapper;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.runner.JobCommand;
import org.shufflekit.shuffle.Shuffle;
import org.shufflekit.tables.Column;
import org.shufflekit.tables.ColumnChoice;
import org.shufflekit.tables.Table;
import org.shufflekit.tables.TableRows;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Orders a table's rows, overall or within groups. */
@Command(
    name = "sort",
    description = {
      "Sort a CSV, TSV or Avro table, overall or within groups.",
      "Rows stay as they are, and ties keep input order. " + ColumnChoice.HELP
    },
    footer = "  ./shufflekit sort --group-by region --by price:desc --limit 2 jobs/sort/samples -")
public final class Sort extends JobCommand {
  @Option(
      names = "--by",
      required = true,
      paramLabel = "COL,...",
      description =
          "The order. A column may end in :desc and :nulls-first. With no type, it is a decimal"
              + " or a time if its first cells are.")
  String by = "";

  @Option(
      names = "--group-by",
      paramLabel = "COL,...",
      description = "Order each group, and keep it together in one part.")
  @Nullable String groupBy;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "Keep the first N rows, of each group if there are groups.")
  @Nullable Long limit;

  static final class KeyAndRow extends RowMapper<CompositeKey, Text> {
    private TableRows rows;

    @Override
    protected void setup(Context context) {
      rows = new TableRows(context.getConfiguration());
    }

    @Override
    protected void map(Row row, Context context) throws IOException, InterruptedException {
      context.write(rows.key(row), rows.whole(row));
    }
  }

  @Override
  protected void configure(Job job) throws IOException {
    List<ColumnChoice> groups = groupBy == null ? List.of() : ColumnChoice.parseList(groupBy);
    List<ColumnChoice> order = ColumnChoice.parseOrder(by);
    Table table =
        Table.open(job.getConfiguration(), Stream.concat(groups.stream(), order.stream()).toList());
    List<Column> key = new ArrayList<>(groups.stream().map(table::stored).toList());
    for (ColumnChoice choice : order) {
      key.add(table.inferred(choice));
    }
    table.notes().forEach(this::note);
    table.read(job, key);
    table.writeWholeRows(job);

    Shuffle<CompositeKey> shuffle = Shuffle.on(Column.keyOf(key)).stable();
    if (!groups.isEmpty()) {
      shuffle.groupBy(Column.keyNames(key.subList(0, groups.size())));
    } else if (limit == null) {
      shuffle.totalOrder();
    }
    if (limit != null) {
      shuffle.limit(limit);
    }
    shuffle.map(KeyAndRow.class, Text.class).dropKeys().applyTo(job);
  }

  public static void main(String[] arguments) {
    new Sort().runAndExit(arguments);
  }
}
