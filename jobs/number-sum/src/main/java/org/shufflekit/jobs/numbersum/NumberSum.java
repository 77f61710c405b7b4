package org.shufflekit.jobs.numbersum;

import java.io.IOException;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.shufflekit.combiners.Aggregations;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.RowInputFormat;
import org.shufflekit.inputs.RowLayout;
import org.shufflekit.inputs.RowMapper;
import org.shufflekit.keys.DecimalWritable;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.outputs.RowSchema;
import org.shufflekit.runner.JobCommand;
import org.shufflekit.shuffle.Shuffle;
import picocli.CommandLine.Command;

/** In-mapper aggregation: each task sends one number through the shuffle, its own total. */
@Command(
    name = "number-sum",
    description = {"The exact sum of all numbers, of any size.", "Rows are: number number ..."},
    footer = "  ./shufflekit number-sum jobs/number-sum/samples -")
public final class NumberSum extends JobCommand {
  record Label(String text) {}

  private static final Label SUM = new Label("sum");

  static final class SubtotalMapper extends RowMapper<Label, DecimalWritable> {
    private final DecimalWritable subtotal = new DecimalWritable();

    @Override
    protected void map(Row row, Context context) {
      for (int i = 0; i < row.size(); i++) {
        subtotal.add(row.decimal(i));
      }
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      context.write(SUM, subtotal);
    }
  }

  static final class TotalReducer extends Reducer<Label, DecimalWritable, Label, DecimalWritable> {
    private final DecimalWritable total = new DecimalWritable();

    @Override
    protected void reduce(Label label, Iterable<DecimalWritable> subtotals, Context context) {
      subtotals.forEach(total::add);
    }

    /** Runs even when there was no input, whose sum is 0. */
    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      context.write(SUM, total);
    }
  }

  @Override
  protected void configure(Job job) throws IOException {
    RowInputFormat.configure(job, RowLayout.numbers());
    RowSchema.Builder columns = RowSchema.builder().string("label").decimal("sum");
    RowOutputFormat.configure(job, columns.name("NumberSum").build());
    job.setNumReduceTasks(1);
    Shuffle.on(Label.class)
        .map(SubtotalMapper.class, DecimalWritable.class)
        .aggregate(Aggregations.sum())
        .reduce(TotalReducer.class)
        .applyTo(job);
  }

  public static void main(String[] arguments) {
    new NumberSum().runAndExit(arguments);
  }
}
