package org.shufflekit.jobs.tagbinning;

import java.io.IOException;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.RowInputFormat;
import org.shufflekit.inputs.RowLayout;
import org.shufflekit.inputs.RowMapper;
import org.shufflekit.inputs.Word;
import org.shufflekit.outputs.Bin;
import org.shufflekit.outputs.BinSet;
import org.shufflekit.outputs.Bins;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.outputs.RowSchema;
import org.shufflekit.runner.JobCommand;
import org.shufflekit.runner.Setting;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A job with no reducer, whose mapper writes each row to any number of files. */
@Command(
    name = "tag-binning",
    description = {"A file of rows for each tag.", "Rows are: id = 1 comments = text tags = a,b"},
    footer = "  ./shufflekit tag-binning --tags hadoop,hive jobs/tag-binning/samples -")
public final class TagBinning extends JobCommand {
  private static final String TAGS = "tag-binning.tags";
  private static final Word MARKER = Word.of("tags =");

  @Option(names = "--tags", description = "The tags that get a bin. Default: ${DEFAULT-VALUE}")
  @Setting(TAGS)
  String tags = "hadoop,hive,pig,hbase,mongoDB";

  @Option(names = "--all-tags", description = "Give every tag a bin, in lower case.")
  boolean allTags;

  static final class TagMapper extends RowMapper<NullWritable, Text> {
    private Bins bins;
    private BinSet binsOfRow;
    private Bin other;

    @Override
    protected void setup(Context context) throws IOException {
      String listed = context.getConfiguration().getRaw(TAGS);
      bins = new Bins(context);
      binsOfRow = bins.newSet(tag -> binOf(tag, listed));
      other = bins.bin("other");
    }

    @Override
    protected void map(Row row, Context context) throws IOException, InterruptedException {
      Text line = row.line();
      int start = MARKER.endOfLast(line);
      binsOfRow.clear().addEach(line, start < 0 ? line.getLength() : start, ", \t\"");
      (binsOfRow.isEmpty() ? binsOfRow.add(other) : binsOfRow).writeRaw(line);
    }

    @Override
    protected void cleanup(Context context) throws IOException {
      bins.close();
    }
  }

  /** The set remembers each answer, so this runs once per spelling and not once per row. */
  static @Nullable String binOf(String tag, @Nullable String listed) {
    if (listed == null) {
      return tag.toLowerCase(Locale.ROOT) + "-tag";
    }
    Stream<String> names = Stream.of(listed.split("[,\\s]+")).filter(tag::equalsIgnoreCase);
    return names.findFirst().map(name -> name + "-tag").orElse(null);
  }

  @Override
  protected void configure(Job job) {
    if (allTags) {
      job.getConfiguration().unset(TAGS);
    }
    RowInputFormat.configure(job, RowLayout.lines());
    RowOutputFormat.configure(job, RowSchema.lines("row"));
    Bins.configure(job);
    job.setMapperClass(TagMapper.class);
    job.setNumReduceTasks(0);
  }

  public static void main(String[] arguments) {
    new TagBinning().runAndExit(arguments);
  }
}
