package org.shufflekit.jobs.dailyvisits;

import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.shufflekit.combiners.Aggregations;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.RowInputFormat;
import org.shufflekit.inputs.RowLayout;
import org.shufflekit.inputs.RowMapper;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.KeySchema;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.outputs.RowSchema;
import org.shufflekit.runner.JobCommand;
import org.shufflekit.shuffle.Shuffle;
import picocli.CommandLine.Command;

/** A count per key. The shuffle counts in the mapper, so no combiner or reducer is written. */
@Command(
    name = "daily-visits",
    description = {"The number of visits per user and day.", "Rows are: user,timestamp"},
    footer = "  ./shufflekit daily-visits --zone Asia/Tokyo jobs/daily-visits/samples -")
public final class DailyVisits extends JobCommand {
  static final KeySchema KEY = KeySchema.builder().string("user").date("day").build();

  static final class VisitMapper extends RowMapper<CompositeKey, NullWritable> {
    private final CompositeKey key = new CompositeKey(KEY);

    @Override
    protected void map(Row row, Context context) throws IOException, InterruptedException {
      key.clear().add(row.text(0)).addEpochDay(row.epochDay(1));
      context.write(key, NullWritable.get());
    }
  }

  @Override
  protected void configure(Job job) throws IOException {
    RowInputFormat.configure(
        job, RowLayout.builder().string("user").timestamp("timestamp").build());
    RowSchema.Builder columns = RowSchema.builder().string("user").date("day").int64("visits");
    RowOutputFormat.configure(job, columns.name("DailyVisits").build());
    Shuffle.on(KEY)
        .map(VisitMapper.class, NullWritable.class)
        .aggregate(Aggregations.count())
        .applyTo(job);
  }

  public static void main(String[] arguments) {
    new DailyVisits().runAndExit(arguments);
  }
}
