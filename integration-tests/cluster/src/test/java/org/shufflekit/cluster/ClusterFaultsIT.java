package org.shufflekit.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.shufflekit.cluster.Checkpoints.Arrival;
import org.shufflekit.cluster.Program.Running;
import org.shufflekit.inputs.InputCounter;
import org.shufflekit.outputs.Bins;
import org.shufflekit.outputs.OutputCounter;
import org.shufflekit.shuffle.ShuffleCounter;

class ClusterFaultsIT {
  private static final int ROWS = 150_000;
  private static final int BYTES_PER_ROW = 13;
  private static final int USERS = 7;
  private static final int BAD_EVERY = 100;
  private static final int BAD = ROWS / BAD_EVERY;
  private static final int GOOD = ROWS - BAD;

  private static Cluster cluster;
  private static String input;

  @BeforeAll
  static void startCluster() throws Exception {
    cluster = Cluster.start(ClusterFaultsIT.class);
    Path local =
        Rows.write(
            cluster.folder.resolve("rows.csv"),
            ROWS,
            id -> "u%d,%s%06d".formatted(id % USERS, isBad(id) ? "bad" : "000", id));
    input = cluster.upload(local);
  }

  @Test
  void killedAndDuplicateAttemptsLeaveEveryRowOnceAndExactCounters() throws Exception {
    Checkpoints checkpoints = Checkpoints.holding(cluster.folder, "m0", "m1", "r0");
    Running client =
        heldJob(checkpoints, "/tmp/retried")
            .with("-D", FileInputFormat.SPLIT_MAXSIZE + "=" + ROWS / 3 * BYTES_PER_ROW)
            .with("-D", "mapreduce.map.speculative=true")
            .with("-D", "mapreduce.job.speculative.retry-after-speculate=1000")
            .start();
    Job job = cluster.jobOf(client);

    Arrival map = checkpoints.await("m0", 1, client);
    assertThat(filesOf(map, "/tmp/retried")).contains("mapped0-m-00000", "rows-m-00000");
    map.killProcess();
    map.awaitExit();
    checkpoints.release("m0");

    // Hadoop duplicates the task that lags, and the two attempts then race to commit.
    checkpoints.await("m1", 2, client);
    checkpoints.release("m1");

    Arrival reduce = checkpoints.await("r0", 1, client);
    assertThat(filesOf(reduce, "/tmp/retried")).contains("part-r-00000", "reduced0-r-00000");
    job.killTask(reduce.attempt());
    reduce.awaitExit();
    checkpoints.release("r0");

    client.succeeds();
    assertThat(checkpoints.arrivals("m0")).hasSizeGreaterThan(1);
    assertThat(checkpoints.arrivals("r0")).hasSize(2);
    assertEveryRowOnce(cluster.results("/tmp/retried").rows());
    assertExact(cluster.jobOf(client).getCounters());
  }

  @Test
  void theClientPrintsAFailingTasksOwnMessageAndLeavesNoOutput() throws Exception {
    Running client =
        cluster
            .hadoopJar(Workspace.HELD_JOB_JAR)
            .with("-D", "mapreduce.map.maxattempts=1", input, "/tmp/failed")
            .start();

    assertThat(client.fails()).contains("rows.csv:100", "bad000099");
    assertThat(client.status()).isEqualTo(1);
    assertThat(cluster.exists("/tmp/failed")).isFalse();
  }

  @Test
  void aSecondRunIsRefusedAndCtrlCKillsTheFirst() throws Exception {
    Checkpoints checkpoints = Checkpoints.holding(cluster.folder, "m0");
    Running first = heldJob(checkpoints, "/tmp/stopped").start();
    Arrival map = checkpoints.await("m0", 1, first);
    Job job = cluster.jobOf(first);

    assertThat(heldJob(checkpoints, "/tmp/stopped").start().fails())
        .contains("unfinished output", job.getJobID().toString());
    assertThat(filesOf(map, "/tmp/stopped")).isNotEmpty();

    first.signal("INT");

    assertThat(first.fails()).contains("Killed " + job.getJobID());
    map.awaitExit();
    assertThat(job.getJobState()).isEqualTo(JobStatus.State.KILLED);
    assertThat(cluster.exists("/tmp/stopped")).isFalse();
  }

  private static Program heldJob(Checkpoints checkpoints, String output) {
    return cluster
        .hadoopJar(Workspace.HELD_JOB_JAR)
        .with(checkpoints.asOption(), "--bad-records", "skip", input, output);
  }

  /** The names of the files that an attempt has written so far. */
  private static List<String> filesOf(Arrival arrival, String output) throws IOException {
    return cluster
        .results(output + "/_temporary/1/_temporary/" + arrival.attempt())
        .files()
        .values()
        .stream()
        .map(file -> file.getPath().getName())
        .toList();
  }

  private static void assertEveryRowOnce(Map<String, List<String>> rows) {
    assertThat(rows)
        .containsOnlyKeys(
            "part-r", "mapped0-m", "mapped1-m", "reduced0-r", "reduced1-r", "_rejected/rows-m");
    assertThat(rows.get("part-r")).isEqualTo(inKeyOrder(id -> true));
    for (int bin : List.of(0, 1)) {
      List<String> expected = inKeyOrder(id -> id % 2 == bin);
      assertThat(rows.get("reduced" + bin + "-r")).isEqualTo(expected);
      assertThat(rows.get("mapped" + bin + "-m")).isEqualTo(expected.stream().sorted().toList());
    }
    assertThat(rows.get("_rejected/rows-m").stream().map(row -> row.split("\t", -1)[2]).sorted())
        .isEqualTo(
            IntStream.range(0, ROWS)
                .filter(ClusterFaultsIT::isBad)
                .mapToObj("bad%06d"::formatted)
                .toList());
  }

  private static void assertExact(Counters counters) {
    Map<Enum<?>, Integer> expected =
        Map.of(
            InputCounter.ROWS_READ, ROWS,
            InputCounter.ROWS_REJECTED, BAD,
            ShuffleCounter.MAPPED_RECORDS, GOOD,
            ShuffleCounter.SHUFFLED_RECORDS, GOOD,
            ShuffleCounter.GROUPS, USERS,
            OutputCounter.ROWS_WRITTEN, 3 * GOOD);
    expected.forEach(
        (counter, count) ->
            assertThat(counters.findCounter(counter).getValue())
                .as(counter.name())
                .isEqualTo(count.longValue()));
    for (String side : List.of("mapped", "reduced")) {
      assertThat(counters.findCounter(Bins.COUNTER_GROUP, side + 0).getValue()).isEqualTo(ROWS / 2);
      assertThat(counters.findCounter(Bins.COUNTER_GROUP, side + 1).getValue())
          .isEqualTo(ROWS / 2 - BAD);
    }
  }

  private static List<String> inKeyOrder(IntPredicate wanted) {
    return IntStream.range(0, ROWS)
        .filter(id -> !isBad(id) && wanted.test(id))
        .boxed()
        .sorted(Comparator.comparingInt(id -> id % USERS))
        .map(id -> "u" + id % USERS + "\t" + id)
        .toList();
  }

  private static boolean isBad(int id) {
    return id % BAD_EVERY == BAD_EVERY - 1;
  }
}
