package org.shufflekit.cluster;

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
import org.shufflekit.outputs.Bins;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.runner.JobCommand;
import org.shufflekit.shuffle.Shuffle;
import picocli.CommandLine.Command;

/**
 * Copies rows of {@code user,id} to every kind of output: parts, and bins from both mappers and
 * reducers. Each attempt passes a {@link Checkpoint} midway.
 */
@Command(name = "held-job")
public final class HeldJob extends JobCommand {
  private static final KeySchema KEY = KeySchema.builder().string("user").int64("id").build();

  static final class CopyMapper extends RowMapper<CompositeKey, LongWritable> {
    private final CompositeKey key = new CompositeKey(KEY);
    private final Checkpoint checkpoint = new Checkpoint();
    private Bins bins;

    @Override
    protected void setup(Context context) throws IOException {
      bins = new Bins(context);
    }

    @Override
    protected void map(Row row, Context context) throws IOException, InterruptedException {
      LongWritable id = new LongWritable(row.longValue(1));
      context.write(key.clear().add(row.text(0)).add(id.get()), id);
      bins.write("mapped" + id.get() % 2, row.text(0), id);
      checkpoint.count(context);
    }

    @Override
    protected void cleanup(Context context) throws IOException {
      bins.close();
    }
  }

  static final class CopyReducer extends Reducer<CompositeKey, LongWritable, Text, LongWritable> {
    private final Checkpoint checkpoint = new Checkpoint();
    private Bins bins;

    @Override
    protected void setup(Context context) throws IOException {
      bins = new Bins(context);
    }

    @Override
    protected void reduce(CompositeKey key, Iterable<LongWritable> ids, Context context)
        throws IOException, InterruptedException {
      Text user = new Text(key.getString(0));
      for (LongWritable id : ids) {
        context.write(user, id);
        bins.write("reduced" + id.get() % 2, user, id);
        checkpoint.count(context);
      }
    }

    @Override
    protected void cleanup(Context context) throws IOException {
      bins.close();
    }
  }

  @Override
  protected void configure(Job job) throws IOException {
    RowInputFormat.configure(job, RowLayout.builder().string("user").int64("id").build());
    RowOutputFormat.configure(job);
    Bins.configure(job);
    Shuffle.on(KEY)
        .groupBy("user")
        .map(CopyMapper.class, LongWritable.class)
        .reduce(CopyReducer.class)
        .applyTo(job);
  }

  public static void main(String[] arguments) {
    new HeldJob().runAndExit(arguments);
  }
}
