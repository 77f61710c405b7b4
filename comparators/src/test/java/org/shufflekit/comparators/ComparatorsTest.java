package org.shufflekit.comparators;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.ReflectionUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.Descending;
import org.shufflekit.keys.KeyCodec;
import org.shufflekit.keys.KeySchema;

class ComparatorsTest {
  private static final KeySchema SCHEMA =
      KeySchema.builder().string("station").ignoreCase().int64("temp").descending().build();

  @TempDir Path folder;

  record Reading(String station, @Descending long temp) {}

  @Test
  void rawAndObjectComparisonsAgreeWithTheValuesInsideALargerBuffer() throws IOException {
    Job job = Job.getInstance();
    KeyGroupingComparator.configure(job, 1);
    RawComparator<Object> grouping =
        ReflectionUtils.newInstance(KeyGroupingComparator.class, job.getConfiguration());
    RawComparator<Object> sort = new KeySortComparator();
    List<String> names =
        List.of("", "a", "A", "ab", "b", "x".repeat(70), "X".repeat(70), "x".repeat(71));
    SplittableRandom random = new SplittableRandom(1);
    for (int round = 0; round < 3000; round++) {
      CompositeKey[] keys = new CompositeKey[2];
      int[] ends = new int[2];
      DataOutputBuffer out = new DataOutputBuffer();
      out.write(0xFF);
      for (int i = 0; i < 2; i++) {
        keys[i] =
            new CompositeKey(SCHEMA)
                .add(names.get(random.nextInt(names.size())))
                .add(random.nextLong() >> random.nextInt(40, 64));
        keys[i].write(out);
        ends[i] = out.getLength();
      }
      int byName = keys[0].getString(0).compareToIgnoreCase(keys[1].getString(0));
      int byAll = byName != 0 ? byName : Long.compare(keys[1].getLong(1), keys[0].getLong(1));
      for (RawComparator<Object> comparator : List.of(sort, grouping)) {
        int expected = Integer.signum(comparator instanceof KeySortComparator ? byAll : byName);
        int raw =
            comparator.compare(
                out.getData(), 1, ends[0] - 1, out.getData(), ends[0], ends[1] - ends[0]);
        assertThat(Integer.signum(raw)).isEqualTo(expected);
        assertThat(Integer.signum(comparator.compare(keys[0], keys[1]))).isEqualTo(expected);
      }
    }
  }

  @Test
  void whatFollowsAKeyInItsBufferPlaysNoPart() throws IOException {
    SplittableRandom random = new SplittableRandom(2);
    Configuration conf = new Configuration(false);
    KeyGroupingComparator grouping = new KeyGroupingComparator();
    for (int round = 0; round < 5000; round++) {
      CompositeKey[] keys = {new CompositeKey(), new CompositeKey()};
      DataOutputBuffer[] buffers = {new DataOutputBuffer(), new DataOutputBuffer()};
      int[] sizes = new int[2];
      int zeros = random.nextInt(18) + (round % 4 == 0 ? 52 : 0);
      for (int i = 0; i < 2; i++) {
        for (int field = zeros + random.nextInt(3); field > 0; field--) {
          keys[i].add(keys[i].size() < zeros ? 0 : random.nextInt(2));
        }
        keys[i].write(buffers[i]);
        sizes[i] = buffers[i].getLength();
        byte[] noise = new byte[random.nextInt(24)];
        random.nextBytes(noise);
        buffers[i].write(noise);
      }
      int raw =
          new KeySortComparator()
              .compare(buffers[0].getData(), 0, sizes[0], buffers[1].getData(), 0, sizes[1]);
      assertThat(Integer.signum(raw)).isEqualTo(Integer.signum(keys[0].compareTo(keys[1])));

      int shared = Math.min(keys[0].size(), keys[1].size());
      conf.setInt(KeyGroupingComparator.FIELDS, Math.max(0, shared - random.nextInt(3)));
      grouping.setConf(conf);
      raw = grouping.compare(buffers[0].getData(), 0, sizes[0], buffers[1].getData(), 0, sizes[1]);
      assertThat(Integer.signum(raw)).isEqualTo(Integer.signum(grouping.compare(keys[0], keys[1])));
    }
  }

  @Test
  void aTruncatedKeyIsRefused() throws IOException {
    DataOutputBuffer out = new DataOutputBuffer();
    new CompositeKey().add("abc").write(out);
    byte[] bytes = out.getData();
    assertThatThrownBy(
            () ->
                new KeySortComparator()
                    .compare(bytes, 0, out.getLength(), bytes, 0, out.getLength() - 1))
        .hasMessage("Invalid key: it is cut short");
  }

  @Test
  void groupingByMoreFieldsThanTheKeyHasIsRefusedBeforeSubmission() throws IOException {
    Job job = Job.getInstance();
    KeyCodec.of(Reading.class).configure(job);
    assertThatThrownBy(() -> KeyGroupingComparator.configure(job, 3))
        .hasMessageStartingWith("Cannot take 3 fields of key (station");
  }

  static final class Parse extends Mapper<LongWritable, Text, Object, LongWritable> {
    private final CompositeKey key = new CompositeKey(SCHEMA);

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] cells = line.toString().split(",", -1);
      long temp = Long.parseLong(cells[1]);
      boolean records = context.getMapOutputKeyClass() == Reading.class;
      context.write(
          records ? new Reading(cells[0], temp) : key.clear().add(cells[0]).add(temp),
          new LongWritable(temp));
    }
  }

  static final class ListValues extends Reducer<Object, LongWritable, Object, Object> {
    @Override
    protected void reduce(Object key, Iterable<LongWritable> values, Context context)
        throws IOException, InterruptedException {
      List<Long> temps = new ArrayList<>();
      values.forEach(value -> temps.add(value.get()));
      context.write(
          key instanceof Reading reading ? reading.station() : ((CompositeKey) key).getString(0),
          temps);
    }
  }

  @Test
  void theSortComparatorAloneOrdersEachPart() throws Exception {
    Job job = Job.getInstance();
    job.setMapOutputKeyClass(CompositeKey.class);
    job.setSortComparatorClass(KeySortComparator.class);
    List<List<String>> parts = run(job);
    Comparator<String> order =
        Comparator.comparing((String row) -> row.substring(0, 2))
            .thenComparing(row -> -Long.parseLong(row.substring(4, row.length() - 1)));
    assertThat(parts).allSatisfy(part -> assertThat(part).isNotEmpty().isSortedAccordingTo(order));
    assertThat(parts.stream().flatMap(List::stream)).hasSize(30);
  }

  @Test
  void theGroupingComparatorAloneGivesEachGroupToOneCall() throws Exception {
    Job job = Job.getInstance();
    job.setMapOutputKeyClass(CompositeKey.class);
    KeyGroupingComparator.configure(job, 1);
    assertGroupedAndSorted(run(job));
  }

  @Test
  void recordKeysWorkAfterOneConfigureCall() throws Exception {
    Job job = Job.getInstance();
    KeyCodec.of(Reading.class).configure(job);
    job.setGroupingComparatorClass(KeyGroupingComparator.class);
    assertGroupedAndSorted(run(job));
  }

  private static void assertGroupedAndSorted(List<List<String>> parts) {
    assertThat(parts.stream().filter(part -> !part.isEmpty())).hasSizeGreaterThan(1);
    assertThat(parts.stream().flatMap(List::stream))
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(0, 10).mapToObj(i -> "s" + i + "\t[595, 295, -5]").toList());
  }

  private List<List<String>> run(Job job) throws Exception {
    Files.write(
        folder.resolve("in"),
        IntStream.range(0, 30).mapToObj(i -> "s" + i % 10 + "," + (i / 10 * 300 - 5)).toList());
    job.setMapperClass(Parse.class);
    job.setMapOutputValueClass(LongWritable.class);
    job.setReducerClass(ListValues.class);
    job.setNumReduceTasks(3);
    FileInputFormat.addInputPath(job, new org.apache.hadoop.fs.Path(folder.resolve("in").toUri()));
    FileOutputFormat.setOutputPath(
        job, new org.apache.hadoop.fs.Path(folder.resolve("out").toUri()));
    assertThat(job.waitForCompletion(false)).isTrue();
    List<List<String>> parts = new ArrayList<>();
    for (int part = 0; part < 3; part++) {
      parts.add(Files.readAllLines(folder.resolve("out/part-r-0000" + part)));
    }
    return parts;
  }
}
