package org.shufflekit.jobs.bin;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.RowMapper;
import org.shufflekit.outputs.Bins;
import org.shufflekit.runner.JobCommand;
import org.shufflekit.tables.Column;
import org.shufflekit.tables.ColumnChoice;
import org.shufflekit.tables.Table;
import org.shufflekit.tables.TableRows;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Sends a table's rows to Hive-style folders, with no shuffle. */
@Command(
    name = "bin",
    description = {
      "Split a CSV, TSV or Avro table into Hive-style folders.",
      "Rows stay as they are, in files such as state=NY/part-m-00000. " + ColumnChoice.HELP
    },
    footer = "  ./shufflekit bin --by region,item jobs/bin/samples -")
public final class BinByColumns extends JobCommand {
  @Option(
      names = "--by",
      required = true,
      paramLabel = "COL,...",
      description = "One level of folders for each column.")
  String by = "";

  static final class RowToBin extends RowMapper<NullWritable, Text> {
    private TableRows rows;
    private Bins bins;

    @Override
    protected void setup(Context context) throws IOException {
      rows = new TableRows(context.getConfiguration());
      bins = Bins.nested(context, rows.columns().stream().map(Column::name).toArray(String[]::new));
    }

    @Override
    protected void map(Row row, Context context) throws IOException, InterruptedException {
      bins.bin(rows.key(row)).writeRaw(rows.whole(row));
    }

    @Override
    protected void cleanup(Context context) throws IOException {
      bins.close();
    }
  }

  @Override
  protected void configure(Job job) throws IOException {
    List<ColumnChoice> choices = ColumnChoice.parseList(by);
    Table table = Table.open(job.getConfiguration(), choices);
    List<Column> columns = choices.stream().map(table::stored).toList();
    if (columns.stream().map(Column::name).distinct().count() < columns.size()) {
      throw new IllegalArgumentException("Invalid --by " + by + ": it names a column twice");
    }
    table.read(job, columns);
    table.writeWholeRows(job);
    Bins.configure(job);
    job.setMapperClass(RowToBin.class);
    job.setNumReduceTasks(0);
  }

  public static void main(String[] arguments) {
    new BinByColumns().runAndExit(arguments);
  }
}
