package org.shufflekit.shuffle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shufflekit.combiners.Aggregations;
import org.shufflekit.inputs.LineInputFormat;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.KeySchema;
import org.shufflekit.outputs.Bins;

class WiringTest {
  private static final KeySchema SCHEMA = KeySchema.builder().string("user").int64("time").build();

  @TempDir java.nio.file.Path folder;

  private static MapStep<Event, Text> rows(Shuffle<Event> shuffle) {
    return shuffle.map(Event.Rows.class, Text.class);
  }

  private static void assertRefused(Supplier<FinalStep> shuffle, String message) {
    assertThatThrownBy(() -> shuffle.get().applyTo(Job.getInstance()))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message);
  }

  @SuppressWarnings("ClassCanBeStatic") // The mistake under test.
  final class Inner extends Reducer<Event, Text, Event, Text> {}

  @Test
  void wrongCombinationsAreRefusedByName() {
    assertRefused(() -> rows(Shuffle.on(Event.class).groupBy("time")), "not the first fields");
    assertRefused(() -> rows(Shuffle.on(Event.class).groupBy("usr")), "user");
    assertRefused(
        () -> rows(Shuffle.on(Event.class).groupBy("user").partitionBy("time")),
        "'time': it is outside the group");
    assertRefused(
        () -> rows(Shuffle.on(Event.class).partitionBy("user").totalOrder()), "totalOrder");
    assertRefused(
        () -> rows(Shuffle.on(Event.class).limit(1)).combine(Renamer.class), "combiner with limit");
    assertRefused(() -> rows(Shuffle.on(Event.class)).countDistinct(), "groupBy");
    assertRefused(
        () -> rows(Shuffle.on(Event.class)).aggregate(Aggregations.count()).rollup("user"),
        "not an integer");
    assertRefused(
        () -> rows(Shuffle.on(Event.class)).reduce(Inner.class), "must be a static class");
  }

  @Test
  void aComparatorSetBeforeIsNotIgnored() throws Exception {
    Job job = Job.getInstance();
    job.setGroupingComparatorClass(Text.Comparator.class);
    assertThatThrownBy(() -> rows(Shuffle.on(Event.class)).applyTo(job))
        .hasMessageContaining("Text$Comparator");
  }

  @Test
  void settingsChangedAfterwardsFailTheSubmissionByName() throws Exception {
    Map<String, Consumer<Job>> changes =
        Map.of(
            "setMapperClass",
            job -> job.setMapperClass(Event.Rows.class),
            "setCombinerClass",
            job -> job.setCombinerClass(Renamer.class),
            "setMapOutputValueClass",
            job -> job.setMapOutputValueClass(Text.class),
            "setNumReduceTasks",
            job -> job.setNumReduceTasks(0),
            Shuffle.PATH,
            job -> job.getConfiguration().set(Shuffle.PATH, "fast"));
    for (Map.Entry<String, Consumer<Job>> change : changes.entrySet()) {
      TextJob run = new TextJob(folder, "blocks", 1).reading(List.of("a,1,"));
      rows(Shuffle.on(Event.class)).applyTo(run.job);
      change.getValue().accept(run.job);
      assertThatThrownBy(run.job::submit).hasMessageContaining(change.getKey());
    }
  }

  static final class Renamer extends Reducer<Event, Text, Event, Text> {
    @Override
    protected void reduce(Event key, Iterable<Text> rows, Context context)
        throws IOException, InterruptedException {
      context.write(new Event("other", 0L), rows.iterator().next());
    }
  }

  @Test
  void aCombinerSetBeforeIsAdoptedAndMayNotChangeItsKey() throws Exception {
    TextJob run = new TextJob(folder, "blocks", 1).reading(List.of("a,1,", "a,1,"));
    run.job.setCombinerClass(Renamer.class);
    rows(Shuffle.on(Event.class)).applyTo(run.job);
    assertThat(Shuffle.explain(run.job))
        .containsPattern("combiner: +.*Renamer")
        .containsPattern("grouping: +\\(user, time\\)");
    assertThat(run.job.waitForCompletion(false)).isFalse();
  }

  @Test
  void aMapperThatLineInputHasWrappedIsStillTheJobsMapper() throws Exception {
    TextJob run = new TextJob(folder, "blocks", 1).reading(List.of("b,1,", "a,1,"));
    run.job.setMapperClass(Event.Rows.class);
    LineInputFormat.configure(run.job);
    assertThat(run.rows(rows(Shuffle.on(Event.class)).dropKeys())).containsExactly("a,1,", "b,1,");
  }

  static final class CarelessMapper extends Mapper<Object, Text, Event, Text> {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      new Bins(context).write("a", NullWritable.get(), new Text("row"));
    }

    @Override
    protected void map(Object offset, Text line, Context context) {}
  }

  static final class CarelessReducer extends Reducer<Event, Text, Event, Text> {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      new Bins(context).write("a", NullWritable.get(), new Text("row"));
    }
  }

  @Test
  void binsLeftOpenFailTheJob() throws Exception {
    for (FinalStep careless :
        List.of(
            Shuffle.on(Event.class).map(CarelessMapper.class, Text.class),
            rows(Shuffle.on(Event.class)).reduce(CarelessReducer.class))) {
      TextJob run = new TextJob(folder, "blocks", 1).reading(List.of("a,1,"));
      careless.applyTo(run.job);
      assertThat(run.job.waitForCompletion(false)).isFalse();
    }
  }

  static final class Gluer extends Reducer<Event, Text, Event, Text> {
    @Override
    protected void reduce(Event key, Iterable<Text> rows, Context context)
        throws IOException, InterruptedException {
      StringBuilder glued = new StringBuilder("+");
      rows.forEach(glued::append);
      context.write(key, new Text(glued.toString()));
    }
  }

  @Test
  void keysWithOneValueGoPastTheCombinerAndKeepTheirPlace() throws Exception {
    TextJob run =
        new TextJob(folder, "blocks", 1)
            .reading(List.of("e,1,", "b,1,", "c,1,", "d,1,", "b,1,", "a,1,", "d,1,", "f,1,"));
    assertThat(
            run.rows(
                Shuffle.on(Event.class)
                    .map(Event.Rows.class, Text.class)
                    .combine(Gluer.class)
                    .dropKeys()))
        .containsExactly("a,1,", "+b,1,b,1,", "c,1,", "+d,1,d,1,", "e,1,", "f,1,");
  }

  /** Writes only once its input has ended, and names the file that it read. */
  static final class FileNames extends Mapper<Text, Text, Event, Text> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      StringBuilder seen =
          new StringBuilder(((FileSplit) context.getInputSplit()).getPath().getName());
      while (context.nextKeyValue()) {
        seen.append(':').append(context.getCurrentValue());
      }
      context.write(new Event("a", 1L), new Text(seen.toString()));
    }
  }

  @Test
  void multipleInputsAreAdoptedInOrderAndAPathMayComeTwice() throws Exception {
    TextJob run = new TextJob(folder, "blocks", 2);
    for (String name : List.of("c", "a", "d", "b")) {
      run.file("many/" + name, List.of("a,1," + name + "\tv" + name));
    }
    Path many =
        run.file("many/e", List.of("a,1,a longer line, which Hadoop maps first\tve")).getParent();
    MultipleInputs.addInputPath(run.job, many, KeyValueTextInputFormat.class, FileNames.class);
    MultipleInputs.addInputPath(run.job, new Path(many, "a"), TextInputFormat.class);
    assertThat(run.rows(rows(Shuffle.on(Event.class).stable()).dropKeys()))
        .containsExactly("a:va", "b:vb", "c:vc", "d:vd", "e:ve", "a,1,a\tva");
  }

  static final class ByTimeSign extends Partitioner<Event, Text> {
    @Override
    public int getPartition(Event key, Text value, int partitions) {
      return key.time() < 0 ? 0 : 1;
    }
  }

  @Test
  void ownPartitionerSeesTheMappersKeys() throws Exception {
    List<String> lines = List.of("a,1,", "b,-1,", "c,-2,");
    TextJob plain = new TextJob(folder, "blocks", 2).reading(lines);
    assertThat(plain.parts(rows(Shuffle.on(Event.class)).partitionBy(ByTimeSign.class).dropKeys()))
        .containsExactly(List.of("b,-1,", "c,-2,"), List.of("a,1,"));
    TextJob counted = new TextJob(folder, "blocks", 2).reading(lines);
    assertThat(
            counted.parts(
                rows(Shuffle.on(Event.class))
                    .partitionBy(ByTimeSign.class)
                    .aggregate(Aggregations.count())
                    .dropKeys()))
        .containsExactly(List.of("1", "1"), List.of("1"));
  }

  @Test
  void partitionByAnyFieldOfTheGroupKeepsItsValuesTogether() throws Exception {
    TextJob run = new TextJob(folder, "blocks", 3).reading(Event.rows(5, 300));
    List<List<String>> parts =
        run.parts(rows(Shuffle.on(Event.class).partitionBy("time")).dropKeys());
    assertThat(parts).allMatch(part -> !part.isEmpty());
    assertThat(
            parts.stream()
                .flatMap(part -> part.stream().map(row -> Event.of(row).time()).distinct()))
        .doesNotHaveDuplicates();
  }

  static final class Blanks extends Reducer<Event, Text, Object, Object> {
    @Override
    protected void reduce(Event key, Iterable<Text> rows, Context context)
        throws IOException, InterruptedException {
      context.write(key.user(), new Text("é"));
      context.write(null, key.time());
      context.write(NullWritable.get(), null);
      context.write(new Text(), NullWritable.get());
      context.write(new LongWritable(Long.MIN_VALUE), new IntWritable(-7));
    }
  }

  @Test
  void bufferedTextOutputIsWhatHadoopWouldWrite() throws Exception {
    TextJob run = new TextJob(folder, "blocks", 1).reading(List.of("a,1,"));
    run.conf.set("mapreduce.output.textoutputformat.separator", "::");
    assertThat(run.rows(rows(Shuffle.on(Event.class)).reduce(Blanks.class)))
        .containsExactly("a::é", "1", "", "-9223372036854775808::-7");
  }

  static final class Composite extends Mapper<LongWritable, Text, CompositeKey, NullWritable> {
    private final CompositeKey key = new CompositeKey(SCHEMA);

    @Override
    protected void map(LongWritable offset, Text row, Context context)
        throws IOException, InterruptedException {
      Event event = Event.of(row.toString());
      context.write(
          key.clear().add(event.user()).add(event.time().longValue()), NullWritable.get());
    }
  }

  static final class Times extends Reducer<CompositeKey, NullWritable, String, List<Long>> {
    @Override
    protected void reduce(CompositeKey key, Iterable<NullWritable> values, Context context)
        throws IOException, InterruptedException {
      List<Long> times = new ArrayList<>();
      values.forEach(unused -> times.add(key.getLong(1)));
      context.write(key.getString(0), times);
    }
  }

  @Test
  void aMutableKeyIsRefilledAsTheValuesGoBy() throws Exception {
    TextJob run =
        new TextJob(folder, "blocks", 1).reading(List.of("a,3,", "b,5,", "a,-1,", "a,2,"));
    assertThat(
            run.rows(
                Shuffle.on(SCHEMA)
                    .groupBy("user")
                    .map(Composite.class, NullWritable.class)
                    .reduce(Times.class)))
        .containsExactly("a\t[-1, 2, 3]", "b\t[5]");
  }

  @Test
  void aStepThatStartedOneJobStartsAnotherAfresh() throws Exception {
    Shuffle<Event> events = Shuffle.on(Event.class);
    rows(events).applyTo(Job.getInstance());
    MapStep<Event, Text> mapped = rows(events);
    mapped.aggregate(Aggregations.count()).applyTo(Job.getInstance());
    TextJob run = new TextJob(folder, "blocks", 1).reading(List.of("a,1,"));
    assertThat(run.rows(mapped.dropKeys())).containsExactly("a,1,");
  }

  @Test
  void aPathAddedAfterwardsThatNoMapperWouldReadIsRefused() throws Exception {
    TextJob run = new TextJob(folder, "blocks", 1);
    Input own = Input.of(TextInputFormat.class, run.file("own", List.of("a,1,")));
    Shuffle.on(Event.class).input(own, Event.Rows.class, Text.class).applyTo(run.job);
    run.reading(List.of("b,2,"));
    assertThatThrownBy(run.job::submit).hasMessageContaining("input paths");
  }

  @Test
  void aJobWiredByHandIsExplainedByItsClasses() throws Exception {
    Job job = Job.getInstance();
    job.setMapOutputKeyClass(Text.class);
    job.setGroupingComparatorClass(Text.Comparator.class);
    job.setPartitionerClass(ByTimeSign.class);
    assertThat(Shuffle.explain(job))
        .containsPattern("key: +org.apache.hadoop.io.Text\n")
        .containsPattern("order: +the key's own")
        .containsPattern("grouping: +.*Text\\$Comparator")
        .containsPattern("partitioning: +.*ByTimeSign");
  }
}
