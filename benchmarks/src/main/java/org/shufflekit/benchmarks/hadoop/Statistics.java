package org.shufflekit.benchmarks.hadoop;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** The count, sum and greatest of each user's minutes. */
final class Statistics {
  private Statistics() {}

  static void expert(Job job) {
    job.setMapperClass(ExpertMapper.class);
    job.setReducerClass(TotalsReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Totals.class);
    job.getConfiguration().set(TextOutputFormat.SEPARATOR, ",");
  }

  static final class Totals implements Writable {
    private long count;
    private long sum;
    private long max = Long.MIN_VALUE;

    void add(long moreCount, long moreSum, long otherMax) {
      count += moreCount;
      sum += moreSum;
      max = Math.max(max, otherMax);
    }

    @Override
    public void write(DataOutput out) throws IOException {
      WritableUtils.writeVLong(out, count);
      WritableUtils.writeVLong(out, sum);
      WritableUtils.writeVLong(out, max);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      count = WritableUtils.readVLong(in);
      sum = WritableUtils.readVLong(in);
      max = WritableUtils.readVLong(in);
    }

    @Override
    public String toString() {
      return count + "," + sum + "," + max;
    }
  }

  static final class ExpertMapper extends Mapper<Object, Text, Text, Totals> {
    private final Map<Text, Totals> users = new HashMap<>(1 << 16);
    private final Text user = new Text();

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      byte[] bytes = line.getBytes();
      user.set(bytes, 0, Ascii.indexOf(bytes, 0, ','));
      Totals totals = users.get(user);
      if (totals == null) {
        if (users.size() == SummingMapper.MAX_KEYS) {
          cleanup(context);
        }
        totals = new Totals();
        users.put(new Text(user), totals);
      }
      long minutes = Ascii.digits(bytes, Ascii.afterLast(line, ','), line.getLength());
      totals.add(1, minutes, minutes);
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      for (Map.Entry<Text, Totals> entry : users.entrySet()) {
        context.write(entry.getKey(), entry.getValue());
      }
      users.clear();
    }
  }

  static final class TotalsReducer extends Reducer<Text, Totals, Text, Totals> {
    @Override
    protected void reduce(Text user, Iterable<Totals> parts, Context context)
        throws IOException, InterruptedException {
      Totals all = new Totals();
      for (Totals part : parts) {
        all.add(part.count, part.sum, part.max);
      }
      context.write(user, all);
    }
  }
}
