package org.shufflekit.project.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shufflekit.keys.Descending;
import org.shufflekit.outputs.Bins;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.shuffle.Shuffle;
import org.shufflekit.testkit.JobTester;

/** Jobs on fixed-width weather readings, with textbook mappers on Hadoop's own input format. */
class StationsTest {
  private static final int MISSING = 9999;

  record Reading(String station, @Descending int temperature) {
    static Reading of(Text text) {
      String line = text.toString();
      return new Reading(
          line.substring(4, 10) + "-" + line.substring(10, 15),
          Integer.parseInt(line.substring(87, 92)));
    }
  }

  static class ReadingMapper extends Mapper<LongWritable, Text, Reading, NullWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      Reading reading = Reading.of(line);
      if (reading.temperature() != MISSING) {
        context.write(reading, NullWritable.get());
      }
    }
  }

  static class Hottest extends Reducer<Reading, NullWritable, Text, IntWritable> {
    @Override
    protected void reduce(Reading first, Iterable<NullWritable> rest, Context context)
        throws IOException, InterruptedException {
      context.write(new Text(first.station()), new IntWritable(first.temperature()));
    }
  }

  static class ByStation extends Mapper<LongWritable, Text, NullWritable, Text> {
    private Bins bins;

    @Override
    protected void setup(Context context) throws IOException {
      bins = new Bins(context);
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      bins.bin(Reading.of(line).station()).writeRaw(line);
    }

    @Override
    protected void cleanup(Context context) throws IOException {
      bins.close();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"blocks", "stock"})
  void aSecondarySortFindsEachStationsHottestReading(String path) throws Exception {
    Job job = PublicData.jobOn("ncdc-1901.gz");
    job.getConfiguration().set(Shuffle.PATH, path);
    Shuffle.on(Reading.class)
        .groupBy("station")
        .map(ReadingMapper.class, NullWritable.class)
        .reduce(Hottest.class)
        .applyTo(job);

    assertThat(JobTester.of(job).run().sortedRows())
        .containsExactly(
            "029070-99999\t239",
            "029500-99999\t278",
            "029600-99999\t306",
            "029720-99999\t317",
            "029810-99999\t294",
            "227070-99999\t306");
  }

  @Test
  void eachStationGetsABinOfItsOwnRows() throws Exception {
    Job job = PublicData.jobOn("ncdc-1901.gz");
    job.setMapperClass(ByStation.class);
    job.setNumReduceTasks(0);
    RowOutputFormat.configure(job);
    Bins.configure(job);

    Map<String, List<String>> bins = JobTester.of(job).run().bins();

    assertThat(bins.entrySet().stream().map(bin -> bin.getKey() + " " + bin.getValue().size()))
        .containsExactlyInAnyOrder(
            "029070-99999 1095",
            "029500-99999 1095",
            "029600-99999 1095",
            "029720-99999 1092",
            "029810-99999 1094",
            "227070-99999 1094");
    assertThat(bins)
        .isEqualTo(
            PublicData.lines("ncdc-1901.gz").stream()
                .collect(Collectors.groupingBy(line -> Reading.of(new Text(line)).station())));
  }
}
