package org.shufflekit.project.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.Job;
import org.junit.jupiter.api.Test;
import org.shufflekit.combiners.Aggregations;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.RowInputFormat;
import org.shufflekit.inputs.RowLayout;
import org.shufflekit.inputs.RowMapper;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.shuffle.Shuffle;
import org.shufflekit.testkit.JobTester;

class BytesPerHostTest {
  record Host(String name) {}

  static class SizeMapper extends RowMapper<Host, LongWritable> {
    private static final Pattern ENTRY = Pattern.compile("(\\S+) .*?\" \\d{3} (\\d+|-) .*");

    @Override
    protected void map(Row row, Context context) throws IOException, InterruptedException {
      Matcher entry = ENTRY.matcher(row.string(0));
      if (entry.matches()) {
        long size = entry.group(2).equals("-") ? 0 : Long.parseLong(entry.group(2));
        context.write(new Host(entry.group(1)), new LongWritable(size));
      } else {
        row.reject("not a log entry");
      }
    }
  }

  @Test
  void countsAndSumsEachHostsRequests() throws Exception {
    Job job = PublicData.jobOn("access-log.gz");
    RowInputFormat.configure(job, RowLayout.lines());
    RowOutputFormat.configure(job);
    Shuffle.on(Host.class)
        .map(SizeMapper.class, LongWritable.class)
        .aggregate(Aggregations.several(Aggregations.count(), Aggregations.sumOfLongs()))
        .applyTo(job);

    List<String> hosts = JobTester.of(job).run().rows();

    assertThat(hosts).hasSize(1_615).contains("ip32\t283\t16273379");
    assertThat(total(hosts, 1)).isEqualTo(13_501);
    assertThat(total(hosts, 2)).isEqualTo(465_292_745);
  }

  private static long total(List<String> rows, int column) {
    return rows.stream().mapToLong(row -> Long.parseLong(row.split("\t", -1)[column])).sum();
  }
}
