package org.shufflekit.jobs.dwelltime;

import java.io.IOException;
import java.math.BigDecimal;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.shufflekit.combiners.Aggregations;
import org.shufflekit.inputs.InputSettings;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.RowInputFormat;
import org.shufflekit.inputs.RowLayout;
import org.shufflekit.inputs.RowMapper;
import org.shufflekit.inputs.Word;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.DecimalWritable;
import org.shufflekit.keys.KeySchema;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.outputs.RowSchema;
import org.shufflekit.runner.JobCommand;
import org.shufflekit.runner.Setting;
import org.shufflekit.shuffle.Shuffle;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Filters rows in the mapper, sums them in the shuffle, and filters the totals in the reducer. */
@Command(
    name = "dwell-time",
    description = {"Total minutes per person, above a threshold.", "Rows are: name,gender,minutes"},
    footer = "  ./shufflekit dwell-time --gender male --threshold 50 jobs/dwell-time/samples -")
public final class DwellTime extends JobCommand {
  @Option(names = "--gender", description = "Whose minutes count. Default: female.")
  @Setting("log.sex.filter")
  String gender = "female";

  @Option(names = "--threshold", description = "Default: 120. Exactly 120 is not above it.")
  @Setting("log.time.threshold")
  BigDecimal threshold = BigDecimal.valueOf(120);

  static final KeySchema KEY = KeySchema.builder().string("name").build();

  static final class GenderFilter extends RowMapper<CompositeKey, DecimalWritable> {
    private final CompositeKey key = new CompositeKey(KEY);
    private Word gender;

    @Override
    protected void setup(Context context) {
      gender = Word.of(context.getConfiguration().getRaw("log.sex.filter"));
    }

    @Override
    protected void map(Row row, Context context) throws IOException, InterruptedException {
      if (row.is(1, gender)) {
        context.write(key.clear().add(row.text(0)), row.decimal(2));
      } else {
        row.filteredOut(1);
      }
    }
  }

  static final class Threshold extends Reducer<CompositeKey, DecimalWritable, Object, Object> {
    private final DecimalWritable threshold = new DecimalWritable();

    @Override
    protected void setup(Context context) {
      threshold.set(new BigDecimal(context.getConfiguration().get("log.time.threshold")));
    }

    @Override
    protected void reduce(CompositeKey name, Iterable<DecimalWritable> sum, Context context)
        throws IOException, InterruptedException {
      DecimalWritable total = sum.iterator().next();
      if (total.compareTo(threshold) > 0) {
        context.write(name, total);
      }
    }
  }

  @Override
  protected void configure(Job job) throws IOException {
    Configuration conf = job.getConfiguration();
    if (conf.get("log.delimiter") != null) {
      conf.setIfUnset(InputSettings.DELIMITER, conf.get("log.delimiter"));
    }
    RowInputFormat.configure(
        job, RowLayout.builder().string("name").string("gender").decimal("minutes").build());
    RowOutputFormat.configure(job, RowSchema.builder().string("name").decimal("minutes").build());
    var minutesByName = Shuffle.on(KEY).map(GenderFilter.class, DecimalWritable.class);
    minutesByName.aggregate(Aggregations.sum()).reduce(Threshold.class).applyTo(job);
  }

  public static void main(String[] arguments) {
    new DwellTime().runAndExit(arguments);
  }
}
