package org.shufflekit.benchmarks;

import static org.shufflekit.benchmarks.Fingerprint.ANY_ORDER;
import static org.shufflekit.benchmarks.Fingerprint.BINNED;
import static org.shufflekit.benchmarks.Fingerprint.GROUPED;
import static org.shufflekit.benchmarks.Fingerprint.TOTAL_ORDER;

import java.util.ArrayList;
import java.util.List;
import org.shufflekit.benchmarks.Workload.Peer;
import org.shufflekit.benchmarks.data.Dataset;
import org.shufflekit.benchmarks.data.Form;
import org.shufflekit.benchmarks.data.Keys;
import org.shufflekit.benchmarks.data.Scenario;

/**
 * The table of workloads. A target is the least ratio of the peer's time to ours, per byte read.
 */
final class Workloads {
  static final String HEADLINE = "headline";
  static final String EXPERT = "expert";
  static final double HEADLINE_MEAN_TARGET = 5;

  private static final long MILLION = 1_000_000;
  private static final double NO_TARGET = 0;
  private static final double LARGE_JOB = 2.5;
  private static final double NEVER_SLOWER = 1;
  private static final String SORT = "sort --no-header --group-by 1 --by 2:long";

  private static final Dataset DWELL = Dataset.of(Scenario.DWELL_TIME, 14 * MILLION);
  private static final Dataset DAILY = Dataset.of(Scenario.DAILY_VISITS, 5 * MILLION);
  private static final Dataset PAIRS = Dataset.of(Scenario.PAIRS, 5 * MILLION);
  private static final Dataset ACTIONS = Dataset.of(Scenario.ACTIONS, 4 * MILLION);
  private static final Dataset NUMBERS = Dataset.of(Scenario.NUMBERS, 50 * MILLION);
  private static final Dataset TAGS = Dataset.of(Scenario.TAGS, 16 * MILLION);
  private static final Dataset BIG_DWELL = Dataset.of(Scenario.DWELL_TIME, 40 * MILLION);
  private static final Dataset BIG_DAILY = Dataset.of(Scenario.DAILY_VISITS, 16 * MILLION);
  private static final Dataset BIG_PAIRS = Dataset.of(Scenario.PAIRS, 16 * MILLION);
  private static final Dataset BIG_ACTIONS = Dataset.of(Scenario.ACTIONS, 16 * MILLION);

  /** A job of the command, and the name of the hand-written job that gives the same result. */
  private record Task(String command, String handWritten, Fingerprint order) {
    Task(String name, Fingerprint order) {
      this(name, name, order);
    }

    Contender ours(Dataset... inputs) {
      return Contender.of(Program.LAUNCHER, command, inputs);
    }

    Peer expert(double target, Dataset... inputs) {
      return peer(EXPERT, Contender.of(Program.HAND_WRITTEN, handWritten, inputs), target);
    }

    Contender textbook(Dataset input) {
      return Contender.of(Program.HAND_WRITTEN, "textbook-" + handWritten, input);
    }
  }

  private static final Task DWELL_TIME = new Task("dwell-time", ANY_ORDER);
  private static final Task DAILY_VISITS = new Task("daily-visits", ANY_ORDER);
  private static final Task PAIR_SORT = new Task("pair-sort", TOTAL_ORDER);
  private static final Task GROUPED_SORT = new Task(SORT, "grouped-sort", GROUPED);
  private static final Task TAG_BINNING = new Task("tag-binning", BINNED);
  private static final Task NUMBER_SUM = new Task("number-sum", ANY_ORDER);

  private final List<Workload> table = new ArrayList<>();
  private String group = HEADLINE;

  private Workloads() {}

  static List<Workload> all() {
    Workloads workloads = new Workloads();
    workloads.headline(DWELL_TIME, BIG_DWELL, 0.8);
    workloads.headline(DAILY_VISITS, BIG_DAILY, 1);
    workloads.headline(PAIR_SORT, BIG_PAIRS, 1);
    workloads.headline(GROUPED_SORT, BIG_ACTIONS, 1);
    workloads.headline(TAG_BINNING, TAGS, 1);
    workloads.jobs();
    workloads.library();
    workloads.keys();
    workloads.avro();
    workloads.components();
    workloads.shapes();
    workloads.input();
    workloads.paths();
    return List.copyOf(workloads.table);
  }

  private void headline(Task task, Dataset data, double duckDbTarget) {
    String name = task.handWritten();
    group = HEADLINE;
    add(
        name,
        task.order(),
        task.ours(data),
        task.expert(3.5, data),
        peer("floor", Contender.of(Program.FLOOR, name, data), NO_TARGET),
        new Peer("textbook", task.textbook(data), NO_TARGET, false),
        new Peer("spark", Contender.of(Program.SPARK, name, data), 4, false),
        new Peer("duckdb", Contender.of(Program.DUCKDB, name, data), duckDbTarget, false));
    group = "plain-java";
    Contender plain = Contender.of(Program.PLAIN_JAVA, task.command(), data);
    add("java-" + name, task.order(), plain, task.expert(LARGE_JOB, data));
  }

  private void jobs() {
    group = "jobs";
    job(
        "user-visits",
        new Task("user-visits", ANY_ORDER),
        Dataset.of(Scenario.USER_VISITS, 4 * MILLION));
    job("user-actions", new Task("user-actions", ANY_ORDER), ACTIONS.times(1.5));
    job("number-sum", NUMBER_SUM, NUMBERS);
    String aggregate = "aggregate --no-header --group-by 1 --compute count,sum(3),max(3)";
    job("aggregate", new Task(aggregate, "aggregate", ANY_ORDER), DWELL.times(0.6));
    job("bin", new Task("bin --no-header --by 3", "bin", BINNED), BIG_ACTIONS);
    Dataset profiles = Dataset.of(Scenario.PROFILES, MILLION).with(Keys.DISTINCT);
    job("join", new Task("join --no-header --on 1", "join", ANY_ORDER), ACTIONS, profiles);
  }

  private void library() {
    group = "library";
    add(
        "split-mapper",
        ANY_ORDER,
        libraryJob("split-mapper", DAILY),
        DAILY_VISITS.expert(LARGE_JOB, DAILY));
    add(
        "split-mapper-large",
        ANY_ORDER,
        libraryJob("split-mapper", BIG_DAILY),
        DAILY_VISITS.expert(LARGE_JOB, BIG_DAILY));
    add(
        "moved-count",
        ANY_ORDER,
        adopted("moved-count", DAILY),
        peer("before", DAILY_VISITS.textbook(DAILY), 2));
    Dataset fewer = ACTIONS.times(0.75);
    add(
        "moved-sort",
        GROUPED,
        adopted("moved-sort", fewer),
        peer("before", GROUPED_SORT.textbook(fewer), 2));
  }

  private void keys() {
    group = "keys";
    Peer expert = GROUPED_SORT.expert(LARGE_JOB, ACTIONS);
    Peer composite = peer("composite-key", libraryJob("composite-key", ACTIONS), 1 / 1.2);
    add("composite-key", GROUPED, composite.contender(), expert);
    add("record-key", GROUPED, libraryJob("record-key", ACTIONS), expert, composite);
    add("text-record-key", GROUPED, libraryJob("text-record-key", ACTIONS), expert, composite);
    add("avro-key", GROUPED, libraryJob("avro-key", ACTIONS), expert);
  }

  private void avro() {
    group = "avro";
    Dataset data = ACTIONS.times(0.75).as(Form.AVRO);
    Peer avroJob = peer("avro-job", Contender.of(Program.HAND_WRITTEN, "avro-job", data), 3);
    add("avro-secondary-sort", GROUPED, libraryJob("avro-records", data), avroJob);
    job("avro-in-out", new Task("sort --group-by user --by time", "avro-sort", GROUPED), data);
  }

  private void components() {
    group = "components";
    component("comparators", GROUPED_SORT, ACTIONS);
    component("range-partitioner", PAIR_SORT, PAIRS);
    component("row-output", PAIR_SORT, PAIRS);
    component("in-mapper-sum", DWELL_TIME, DWELL);
    component("bins", TAG_BINNING, TAGS);
    component("line-input", NUMBER_SUM, NUMBERS);
    Dataset fewer = DWELL.times(0.6);
    add(
        "alone-sum-combiner",
        ANY_ORDER,
        adopted("sum-combiner", fewer),
        peer("before", DWELL_TIME.textbook(fewer), NEVER_SLOWER));
  }

  private void shapes() {
    group = "shapes";
    job("ten-keys", DWELL_TIME, BIG_DWELL.with(Keys.TEN));
    job("distinct-keys", DAILY_VISITS, DAILY.with(Keys.DISTINCT));
    job("hot-key", GROUPED_SORT, ACTIONS.with(Keys.ONE_HOT));
    job("long-keys", GROUPED_SORT, ACTIONS.times(0.5).with(Keys.LONG_PREFIX));
    job("non-ascii-keys", DAILY_VISITS, DAILY.with(Keys.NON_ASCII));
    job("sorted-input", PAIR_SORT, PAIRS.times(2).with(Keys.SORTED));
    job("large-values", GROUPED_SORT, NEVER_SLOWER, Dataset.of(Scenario.WIDE_ACTIONS, MILLION / 2));
    String reducers = "-D mapreduce.job.reduces=200 daily-visits";
    job(
        "200-reducers",
        new Task("daily-visits --reducers 200", reducers, ANY_ORDER),
        DAILY.times(0.6));
    job(
        "10000-bins",
        new Task("bin --no-header --by 1", "many-bins", BINNED),
        ACTIONS.with(Keys.TEN_THOUSAND));
    job("gzip", DWELL_TIME, NEVER_SLOWER, DWELL.as(Form.GZIP));
    job("tiny", DAILY_VISITS, 2, Dataset.of(Scenario.DAILY_VISITS, 100));
    group = "large";
    job("ten-times", DAILY_VISITS, DAILY.times(10));
  }

  private void input() {
    group = "input";
    Peer plain = peer("plain", DWELL_TIME.ours(DWELL), 1 / 1.3);
    add("quoted", ANY_ORDER, DWELL_TIME.ours(DWELL.as(Form.QUOTED)), plain);
    add("crlf", ANY_ORDER, DWELL_TIME.ours(DWELL.as(Form.CRLF)), plain);
    scaling("scaling", GROUPED_SORT, BIG_ACTIONS);
    scaling("scaling-small-files", DAILY_VISITS, DAILY.as(Form.SMALL_FILES));
  }

  private void paths() {
    group = "paths";
    blocksAgainstStock("blocks-local", Program.LAUNCHER, ACTIONS);
    blocksAgainstStock("blocks-yarn", Program.CLUSTER, BIG_ACTIONS);
  }

  /** Ten times the input may take twelve times as long. The second peer checks the result. */
  private void scaling(String name, Task task, Dataset data) {
    Contender ours = task.ours(data).withHeap("512m");
    add(
        name,
        task.order(),
        ours,
        peer("a-tenth", ours.on(data.times(0.1)), 10 / 12.0),
        peer("one-file-full-heap", task.ours(data.as(Form.PLAIN)), NO_TARGET));
  }

  private void blocksAgainstStock(String name, Program program, Dataset data) {
    Peer stock =
        peer("stock", Contender.of(program, SORT + " --shuffle stock", data), NEVER_SLOWER);
    add(name, GROUPED, Contender.of(program, SORT + " --shuffle blocks", data), stock);
  }

  private void component(String name, Task task, Dataset data) {
    add("alone-" + name, task.order(), adopted(name, data), task.expert(NEVER_SLOWER, data));
  }

  private void job(String name, Task task, Dataset... inputs) {
    job(name, task, LARGE_JOB, inputs);
  }

  private void job(String name, Task task, double target, Dataset... inputs) {
    add(name, task.order(), task.ours(inputs), task.expert(target, inputs));
  }

  private void add(String name, Fingerprint order, Contender ours, Peer... peers) {
    table.add(new Workload(group, name, order, ours, List.of(peers)));
  }

  private static Peer peer(String name, Contender contender, double target) {
    return new Peer(name, contender, target, true);
  }

  private static Contender libraryJob(String name, Dataset data) {
    return Contender.of(Program.LIBRARY_JOB, "--job " + name, data);
  }

  private static Contender adopted(String name, Dataset data) {
    return Contender.of(Program.ADOPTED, name, data);
  }
}
