package org.shufflekit.jobs.uservisitsplain;

import java.io.IOException;
import java.time.Instant;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.shufflekit.comparators.KeyGroupingComparator;
import org.shufflekit.comparators.KeySortComparator;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.RowInputFormat;
import org.shufflekit.inputs.RowLayout;
import org.shufflekit.inputs.RowMapper;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.KeySchema;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.outputs.RowSchema;
import org.shufflekit.partitioners.NaturalKeyPartitioner;
import org.shufflekit.runner.JobCommand;
import picocli.CommandLine.Command;

/** A secondary sort on Hadoop's own shuffle, with each component set by hand. */
@Command(
    name = "user-visits-plain",
    description = {"user-visits, wired with plain Job setters.", "Rows are: timestamp, user"},
    footer = "  ./shufflekit user-visits-plain jobs/user-visits-plain/samples -")
public final class UserVisitsPlain extends JobCommand {
  static final KeySchema KEY = KeySchema.builder().string("user").timestamp("time").build();

  record FirstVisit(Instant time, String user) {}

  static final class VisitMapper extends RowMapper<CompositeKey, NullWritable> {
    private final CompositeKey key = new CompositeKey(KEY);

    @Override
    protected void map(Row row, Context context) throws IOException, InterruptedException {
      key.clear().add(row.text(1)).addEpochSecond(row.epochSecond(0), row.nano(0));
      context.write(key, NullWritable.get());
    }
  }

  static final class VisitReducer extends Reducer<CompositeKey, NullWritable, FirstVisit, Long> {
    @Override
    protected void reduce(CompositeKey key, Iterable<NullWritable> visits, Context context)
        throws IOException, InterruptedException {
      // Read the key now: it is refilled with each later visit.
      FirstVisit first = new FirstVisit(key.getInstant(1), key.getString(0));
      long count = 0;
      for (NullWritable unused : visits) {
        count++;
      }
      context.write(first, count);
    }
  }

  @Override
  protected void configure(Job job) {
    RowInputFormat.configure(
        job, RowLayout.builder().timestamp("timestamp").string("user").build());
    RowSchema.Builder first = RowSchema.builder().timestamp("first_visit").followedBy(", ");
    RowOutputFormat.configure(job, first.string("user").int64("visits").name("UserVisits").build());
    job.setMapperClass(VisitMapper.class);
    job.setMapOutputKeyClass(CompositeKey.class);
    job.setMapOutputValueClass(NullWritable.class);
    job.setPartitionerClass(NaturalKeyPartitioner.class); // by the first field, the user
    job.setSortComparatorClass(KeySortComparator.class); // by user and then time
    job.setGroupingComparatorClass(KeyGroupingComparator.class); // by the first field again
    job.setReducerClass(VisitReducer.class);
  }

  public static void main(String[] arguments) {
    new UserVisitsPlain().runAndExit(arguments);
  }
}
