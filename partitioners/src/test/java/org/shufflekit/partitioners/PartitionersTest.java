package org.shufflekit.partitioners;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shufflekit.comparators.KeyGroupingComparator;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.Descending;
import org.shufflekit.keys.EncodedKey;
import org.shufflekit.keys.KeyCodec;

class PartitionersTest {
  @TempDir Path folder;

  record Pair(@Descending long first, long second) {
    @Override
    public String toString() {
      return first + " " + second;
    }
  }

  record First(@Descending long first) {}

  static final class Parse extends Mapper<LongWritable, Text, Object, NullWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      long n = Long.parseLong(line.toString());
      boolean records = context.getMapOutputKeyClass() == Pair.class;
      context.write(
          records ? new Pair(n / 3 * 255, n % 3) : new CompositeKey().add(n / 3).add(n % 3),
          NullWritable.get());
    }
  }

  @Test
  void theNaturalKeyPartitionerAloneKeepsEachFirstFieldInOnePart() throws Exception {
    Job job = Job.getInstance();
    job.setMapOutputKeyClass(CompositeKey.class);
    job.setPartitionerClass(NaturalKeyPartitioner.class);
    job.setNumReduceTasks(3);
    List<List<String>> parts = run(job);
    assertThat(parts).allMatch(part -> !part.isEmpty());
    for (int first = 0; first < 20; first++) {
      EncodedKey key = new CompositeKey().add(first).encoded();
      assertThat(parts.get(NaturalKeyPartitioner.partition(key.bytes(), 0, key.orderedLength(), 3)))
          .containsSequence("(" + first + ", 0)", "(" + first + ", 1)", "(" + first + ", 2)");
    }
  }

  @Test
  void theRangePartitionerOrdersDescendingKeysAcrossParts() throws Exception {
    Job job = Job.getInstance();
    KeyCodec.of(Pair.class).configure(job);
    RangePartitioner.configure(
        job, CutPoints.ofKeys(KeyCodec.of(First.class), List.of(new First(255), new First(2550))));
    List<List<String>> parts = run(job);
    assertThat(parts).extracting(List::size).containsExactly(27, 27, 6);
    assertThat(parts.stream().flatMap(List::stream))
        .containsExactlyElementsOf(
            IntStream.range(0, 60).mapToObj(i -> (19 - i / 3) * 255 + " " + i % 3).toList());
  }

  @Test
  void aCutInsideAGroupDoesNotSplitIt() throws IOException {
    Job job = Job.getInstance();
    KeyCodec<Pair> codec = KeyCodec.of(Pair.class);
    codec.configure(job);
    KeyGroupingComparator.configure(job, 1);
    RangePartitioner.configure(job, CutPoints.ofKeys(codec, List.of(new Pair(5, 5))));
    RangePartitioner<Pair, String> partitioner = new RangePartitioner<>();
    partitioner.setConf(job.getConfiguration());
    assertThat(
            Stream.of(new Pair(5, 0), new Pair(5, 9), new Pair(4, 0))
                .map(key -> partitioner.getPartition(key, "", 2)))
        .containsExactly(0, 0, 1);
  }

  @Test
  void tooFewReducersForTheRangesAreRefused() throws IOException {
    Job job = Job.getInstance();
    RangePartitioner.configure(job, CutPoints.of(List.of(new byte[] {1}, new byte[] {2})));
    RangePartitioner<CompositeKey, String> partitioner = new RangePartitioner<>();
    partitioner.setConf(job.getConfiguration());
    assertThatThrownBy(() -> partitioner.getPartition(new CompositeKey(), "", 2))
        .hasMessage("Cannot give 3 key ranges to 2 reducers");
  }

  @Test
  void partitioningByFieldsOutsideTheGroupIsRefused() throws IOException {
    Job job = Job.getInstance();
    KeyGroupingComparator.configure(job, 1);
    NaturalKeyPartitioner.configure(job, 2);
    assertThatThrownBy(() -> new NaturalKeyPartitioner<>().setConf(job.getConfiguration()))
        .hasMessageStartingWith("Cannot partition by 2 key fields and group by 1");
  }

  private List<List<String>> run(Job job) throws Exception {
    Files.write(
        folder.resolve("in"),
        IntStream.range(0, 60).mapToObj(i -> Integer.toString(i * 7 % 60)).toList());
    job.setMapperClass(Parse.class);
    job.setMapOutputValueClass(NullWritable.class);
    FileInputFormat.addInputPath(job, new org.apache.hadoop.fs.Path(folder.resolve("in").toUri()));
    FileOutputFormat.setOutputPath(
        job, new org.apache.hadoop.fs.Path(folder.resolve("out").toUri()));
    assertThat(job.waitForCompletion(false)).isTrue();
    List<List<String>> parts = new ArrayList<>();
    for (int part = 0; part < job.getNumReduceTasks(); part++) {
      parts.add(Files.readAllLines(folder.resolve("out/part-r-0000" + part)));
    }
    return parts;
  }
}
