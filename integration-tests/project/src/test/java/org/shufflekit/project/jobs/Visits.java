package org.shufflekit.project.jobs;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.RowInputFormat;
import org.shufflekit.inputs.RowLayout;
import org.shufflekit.inputs.RowMapper;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.runner.JobCommand;
import org.shufflekit.shuffle.Group;
import org.shufflekit.shuffle.Shuffle;

/** Splits each host's requests into visits, at 30 idle minutes or more. */
final class Visits extends JobCommand {
  record Request(String host, Instant time) {}

  record Visit(String host, Instant start, Instant end) {}

  static class RequestMapper extends RowMapper<Request, NullWritable> {
    private static final Pattern ENTRY = Pattern.compile("(\\S+) \\S+ \\S+ \\[(.+?)] .*");
    private static final DateTimeFormatter TIME =
        DateTimeFormatter.ofPattern("dd/MMM/yyyy:HH:mm:ss Z", Locale.US);

    @Override
    protected void map(Row row, Context context) throws IOException, InterruptedException {
      Matcher entry = ENTRY.matcher(row.string(0));
      if (entry.matches()) {
        context.write(
            new Request(entry.group(1), TIME.parse(entry.group(2), Instant::from)),
            NullWritable.get());
      } else {
        row.reject("not a log entry");
      }
    }
  }

  static class Splitter extends Reducer<Request, NullWritable, Visit, Long> {
    @Override
    protected void reduce(Request first, Iterable<NullWritable> values, Context context)
        throws IOException, InterruptedException {
      Instant start = first.time();
      Instant end = start;
      long requests = 0;
      for (Map.Entry<Request, NullWritable> entry : Group.entries(values, context)) {
        Instant time = entry.getKey().time();
        if (Duration.between(end, time).toMinutes() >= 30) {
          context.write(new Visit(first.host(), start, end), requests);
          start = time;
          requests = 0;
        }
        end = time;
        requests++;
      }
      context.write(new Visit(first.host(), start, end), requests);
    }
  }

  @Override
  protected void configure(Job job) throws IOException {
    RowInputFormat.configure(job, RowLayout.lines());
    RowOutputFormat.configure(job);
    Shuffle.on(Request.class)
        .groupBy("host")
        .map(RequestMapper.class, NullWritable.class)
        .reduce(Splitter.class)
        .applyTo(job);
  }
}
