package org.shufflekit.jobs.useractions;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.shufflekit.combiners.Aggregations;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.RowInputFormat;
import org.shufflekit.inputs.RowLayout;
import org.shufflekit.inputs.RowMapper;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.outputs.RowSchema;
import org.shufflekit.runner.JobCommand;
import org.shufflekit.runner.Setting;
import org.shufflekit.shuffle.Shuffle;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A record as the key. Actions are merged before the shuffle, so each kind is one group. */
@Command(
    name = "user-actions",
    description = {"A count per user and kind of action.", "Rows are: username,timestamp,action"},
    footer = "  ./shufflekit user-actions --merge login,logout=session jobs/user-actions/samples -")
public final class UserActions extends JobCommand {
  private static final String MERGES = "user-actions.merges";

  @Option(names = "--merge", paramLabel = "A,B=KIND", description = "Default: ${DEFAULT-VALUE}")
  @Setting(MERGES)
  List<String> merges = List.of("view_product,add_to_cart=view");

  record UserAction(Text user, Text kind) {}

  static final class ActionMapper extends RowMapper<UserAction, NullWritable> {
    private final UserAction key = new UserAction(new Text(), new Text());
    private final Map<Text, Text> kinds = new HashMap<>();

    @Override
    protected void setup(Context context) {
      for (String merge : context.getConfiguration().getRaw(MERGES).split("\n", -1)) {
        String[] sides = merge.toLowerCase(Locale.ROOT).split("=", 2);
        for (String action : sides[0].split(",", -1)) {
          kinds.put(new Text(action.strip()), new Text(sides[1].strip()));
        }
      }
    }

    @Override
    protected void map(Row row, Context context) throws IOException, InterruptedException {
      Text action = row.lowerCase(2);
      key.user().set(row.text(0));
      key.kind().set(kinds.getOrDefault(action, action));
      context.write(key, NullWritable.get());
    }
  }

  @Override
  protected void configure(Job job) throws IOException {
    if (!merges.stream().allMatch(merge -> merge.matches("[^=\n]+= *[^=\\s][^=\n]*"))) {
      throw new IllegalArgumentException("Invalid --merge in " + merges + ": expected A,B=KIND");
    }
    RowLayout.Builder cells =
        RowLayout.builder().string("username").timestamp("timestamp").optional();
    RowInputFormat.configure(job, cells.string("action").build());
    RowSchema.Builder columns = RowSchema.builder().string("user").string("action").int64("count");
    RowOutputFormat.configure(job, columns.name("UserActions").build());
    Shuffle.on(UserAction.class)
        .map(ActionMapper.class, NullWritable.class)
        .aggregate(Aggregations.count())
        .applyTo(job);
  }

  public static void main(String[] arguments) {
    new UserActions().runAndExit(arguments);
  }
}
