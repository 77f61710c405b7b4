package org.shufflekit.benchmarks.hadoop;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;

/**
 * An inner reduce-side join on the first cell. The key's second field brings a user's right rows
 * first, so only those are held, and the left ones stream past.
 */
final class Join {
  private static final long RIGHT = 0;
  private static final long LEFT = 1;

  private Join() {}

  static void expert(Job job) {
    Path[] sides = FileInputFormat.getInputPaths(job);
    MultipleInputs.addInputPath(job, sides[0], TextInputFormat.class, LeftMapper.class);
    MultipleInputs.addInputPath(job, sides[1], TextInputFormat.class, RightMapper.class);
    UserTime.wire(job);
    job.setMapOutputValueClass(Text.class);
    job.setReducerClass(JoinReducer.class);
  }

  /** Writes the key once: the value is the rest of the line, from its first comma. */
  abstract static class SideMapper extends Mapper<Object, Text, UserTime, Text> {
    private final UserTime key = new UserTime();
    private final Text rest = new Text();

    SideMapper(long side) {
      key.time = side;
    }

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      byte[] bytes = line.getBytes();
      int comma = Ascii.indexOf(bytes, 0, ',');
      key.user.set(bytes, 0, comma);
      rest.set(bytes, comma, line.getLength() - comma);
      context.write(key, rest);
    }
  }

  static final class LeftMapper extends SideMapper {
    LeftMapper() {
      super(LEFT);
    }
  }

  static final class RightMapper extends SideMapper {
    RightMapper() {
      super(RIGHT);
    }
  }

  static final class JoinReducer extends Reducer<UserTime, Text, Text, NullWritable> {
    private final List<Text> rights = new ArrayList<>();
    private final Text joined = new Text();

    @Override
    protected void reduce(UserTime key, Iterable<Text> rests, Context context)
        throws IOException, InterruptedException {
      rights.clear();
      for (Text rest : rests) {
        if (key.time == RIGHT) {
          rights.add(new Text(rest));
          continue;
        }
        for (Text right : rights) {
          joined.set(key.user);
          joined.append(rest.getBytes(), 0, rest.getLength());
          joined.append(right.getBytes(), 0, right.getLength());
          context.write(joined, NullWritable.get());
        }
      }
    }
  }
}
