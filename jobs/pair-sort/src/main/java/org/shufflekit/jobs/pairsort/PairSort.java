package org.shufflekit.jobs.pairsort;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.RowInputFormat;
import org.shufflekit.inputs.RowLayout;
import org.shufflekit.inputs.RowMapper;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.KeySchema;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.outputs.RowSchema;
import org.shufflekit.runner.JobCommand;
import org.shufflekit.runner.Setting;
import org.shufflekit.shuffle.Shuffle;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A total order: every row of one part sorts before those of the next. */
@Command(
    name = "pair-sort",
    description = {"Rows in order of their first two numbers.", "Rows are: integer integer ..."},
    footer = "  ./shufflekit pair-sort --reducers 3 jobs/pair-sort/samples -")
public final class PairSort extends JobCommand {
  private static final String FIRST_ONLY = "pair-sort.first-only";

  @Option(names = "--first-only", description = "Order by the first number; ties keep input order.")
  @Setting(FIRST_ONLY)
  boolean firstOnly;

  static final KeySchema KEY = KeySchema.builder().int64("first").int64("second").build();

  static final class PairMapper extends RowMapper<CompositeKey, Text> {
    private final CompositeKey key = new CompositeKey(KEY);
    private boolean firstOnly;

    @Override
    protected void setup(Context context) {
      firstOnly = context.getConfiguration().getBoolean(FIRST_ONLY, false);
    }

    @Override
    protected void map(Row row, Context context) throws IOException, InterruptedException {
      key.clear().add(row.longValue(0)).add(firstOnly ? 0 : row.longValue(1));
      context.write(key, row.line());
    }
  }

  static final class PairReducer extends Reducer<CompositeKey, Text, LongWritable, Text> {
    private final LongWritable first = new LongWritable();

    @Override
    protected void reduce(CompositeKey key, Iterable<Text> rows, Context context)
        throws IOException, InterruptedException {
      first.set(key.getLong(0));
      for (Text row : rows) {
        context.write(first, row);
      }
    }
  }

  @Override
  protected void configure(Job job) throws IOException {
    RowLayout.Builder pair = RowLayout.builder().int64("first").int64("second");
    RowInputFormat.configure(job, pair.blankSeparated().build());
    RowSchema.Builder columns = RowSchema.builder().int64("first").string("row");
    RowOutputFormat.configure(job, columns.name("PairSort").build());
    Shuffle.on(KEY)
        .totalOrder()
        .stable()
        .map(PairMapper.class, Text.class)
        .reduce(PairReducer.class)
        .applyTo(job);
  }

  public static void main(String[] arguments) {
    new PairSort().runAndExit(arguments);
  }
}
