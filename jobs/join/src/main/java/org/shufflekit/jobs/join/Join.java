package org.shufflekit.jobs.join;

import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.RowMapper;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.runner.JobCommand;
import org.shufflekit.shuffle.JoinType;
import org.shufflekit.shuffle.Joined;
import org.shufflekit.shuffle.Shuffle;
import org.shufflekit.tables.ColumnChoice;
import org.shufflekit.tables.JoinHalves;
import org.shufflekit.tables.JoinedRows;
import org.shufflekit.tables.TableJoin;
import org.shufflekit.tables.TableRows;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Joins two tables in the reducers. */
@Command(
    name = "join",
    customSynopsis = "join [OPTIONS] --on=COL[=COL],... LEFT RIGHT OUTPUT",
    description = {
      "Join two CSV, TSV or Avro tables.",
      "A row has the left columns, then the right ones except the key. " + ColumnChoice.HELP
    },
    footer = {
      "  ./shufflekit join --on id=user --type left \\",
      "    jobs/join/samples/users.csv jobs/join/samples/orders.csv -"
    })
public final class Join extends JobCommand {
  @Option(
      names = "--on",
      required = true,
      paramLabel = "COL[=COL],...",
      description = "The key: a column of both sides, or the left's and the right's.")
  String on = "";

  @Option(
      names = "--type",
      paramLabel = "inner|left|right|full",
      description = "Whose unmatched rows to keep. Default: inner, which keeps none.")
  JoinType type = JoinType.INNER;

  static final class KeyAndHalf extends RowMapper<CompositeKey, Text> {
    private TableRows rows;
    private JoinHalves halves;

    @Override
    protected void setup(Context context) {
      rows = new TableRows(context.getConfiguration());
      halves = new JoinHalves(context.getConfiguration());
    }

    @Override
    protected void map(Row row, Context context) throws IOException, InterruptedException {
      context.write(rows.key(row), halves.of(row));
    }
  }

  static final class PairToRow
      extends Reducer<CompositeKey, Joined<Text, Text>, NullWritable, Text> {
    private JoinedRows rows;

    @Override
    protected void setup(Context context) {
      rows = new JoinedRows(context.getConfiguration());
    }

    @Override
    protected void reduce(CompositeKey key, Iterable<Joined<Text, Text>> pairs, Context context)
        throws IOException, InterruptedException {
      for (Joined<Text, Text> pair : pairs) {
        context.write(NullWritable.get(), rows.of(pair));
      }
    }
  }

  @Override
  protected void configure(Job job) throws IOException {
    if (inputs().size() != 2) {
      throw new IllegalArgumentException(
          "Cannot join %s: give LEFT RIGHT OUTPUT. A side may be a folder, or a glob in quotes"
              .formatted(inputs()));
    }
    TableJoin tables =
        TableJoin.open(job.getConfiguration(), inputs().get(0), inputs().get(1), on, type);
    tables.writeJoinedRows(job);
    // Each side brings its own path.
    job.getConfiguration().unset(FileInputFormat.INPUT_DIR);
    Shuffle.on(tables.key())
        .left(tables.left(), KeyAndHalf.class, Text.class)
        .right(tables.right(), KeyAndHalf.class, Text.class)
        .join(type)
        .reduce(PairToRow.class)
        .applyTo(job);
  }

  public static void main(String[] arguments) {
    new Join().runAndExit(arguments);
  }
}
