package org.shufflekit.runner;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.RowInputFormat;
import org.shufflekit.inputs.RowLayout;
import org.shufflekit.inputs.RowMapper;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.outputs.RowSchema;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A job for the tests, which sorts rows of a name and a number by name. */
@Command(name = "copy-rows", description = "Copies rows.", footer = "copy-rows in out")
final class CopyRows extends JobCommand {
  @Option(names = "--pause-on", description = "Creates this file, and waits until it is deleted.")
  String pauseOn = "";

  @Option(names = "--with-header")
  boolean withHeader;

  static final class Copy extends RowMapper<Text, LongWritable> {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      String pauseOn = context.getConfiguration().get("pause.on", "");
      if (!pauseOn.isEmpty()) {
        Path flag = Files.createFile(Path.of(pauseOn));
        while (Files.exists(flag)) {
          Thread.sleep(5);
        }
      }
      if (context.getCacheFiles() != null) {
        String sent = Files.readString(Path.of(context.getCacheFiles()[0].getFragment()));
        context.write(new Text(sent), new LongWritable());
      }
    }

    @Override
    protected void map(Row row, Context context) throws IOException, InterruptedException {
      context.write(row.text(0), new LongWritable(row.longValue(1)));
    }
  }

  @Override
  protected void configure(Job job) {
    job.getConfiguration().set("pause.on", pauseOn);
    RowInputFormat.configure(job, RowLayout.builder().string("name").int64("n").build());
    RowSchema.Builder columns = RowSchema.builder().string("name").int64("n");
    RowOutputFormat.configure(job, (withHeader ? columns.header() : columns).build());
    job.setMapperClass(Copy.class);
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(LongWritable.class);
    note("inputs: " + inputs().size());
  }

  static void awaitPause(Path flag) throws InterruptedException {
    while (!Files.exists(flag)) {
      Thread.sleep(5);
    }
  }

  public static void main(String[] arguments) {
    new CopyRows().runAndExit(arguments);
  }
}
