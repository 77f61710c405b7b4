package org.shufflekit.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.shufflekit.cluster.Program.Running;
import org.shufflekit.outputs.Bins;

/** Each kind of job gives the local runner's results on a cluster. */
class ResultsIT {
  private static Cluster cluster;
  private final Rows rows = new Rows();

  @BeforeAll
  static void startCluster() throws Exception {
    cluster = Cluster.start(ResultsIT.class);
  }

  /** 300 MB from one map task overflows every buffer of a default container. */
  @Test
  void totalOrderOfALargeGzipFileIsSampledByAJobAndFitsDefaultContainers() throws Exception {
    String padding = " " + "x".repeat(180);
    Path input =
        Rows.write(
            cluster.folder.resolve("pairs.gz"),
            1_500_000,
            i -> rows.number(5000) + " " + rows.number(50) + " " + i + padding);
    Path sent = Rows.write(cluster.folder.resolve("sent.txt"), 1, i -> "for the cache");

    cluster
        .hadoopJar(Workspace.jobJar("pair-sort"))
        .with("--reducers", 2, "-files", sent, cluster.upload(input), "/tmp/pairs")
        .start()
        .succeeds();

    Results results = cluster.results("/tmp/pairs");
    assertThat(results.checksum())
        .isEqualTo(Results.ofLocalRun(cluster.folder, "pair-sort", input).checksum());
    assertBalanced(results.parts());
    assertThat(new org.apache.hadoop.mapreduce.Cluster(cluster.conf()).getAllJobStatuses())
        .anyMatch(job -> job.getJobName().equals("Sample for pair-sort"));
  }

  @Test
  void totalOrderIsSampledAtTheClientAndHoldsOnTheStockShuffle() throws Exception {
    Path input =
        Rows.write(cluster.folder.resolve("ties"), 30_000, i -> rows.number(100) + " 0 " + i);

    cluster
        .hadoopJar(Workspace.CLI_JAR)
        .with("pair-sort", "--shuffle", "stock", "--reducers", 2, "--compress", "none")
        .with(Rows.inTwoSplits(input), cluster.upload(input), "/tmp/ties")
        .start()
        .succeeds();

    Results results = cluster.results("/tmp/ties");
    assertThat(results.rows())
        .isEqualTo(Results.ofLocalRun(cluster.folder, "pair-sort", input).rows());
    assertBalanced(results.parts());
  }

  @Test
  void aJoinRunsUnderTheSitesOwnCommitter() throws Exception {
    Path left = Rows.write(cluster.folder.resolve("left"), 5000, i -> rows.number(3000) + ",l" + i);
    Path right =
        Rows.write(cluster.folder.resolve("right"), 5000, i -> rows.number(3000) + ",r" + i);
    List<String> join =
        List.of("join", "--on", "1", "--no-header", "--type", "full", "--reducers", "2");

    cluster
        .hadoopJar(Workspace.CLI_JAR)
        .with(join, "-D")
        .with(
            "mapreduce.outputcommitter.factory.scheme.hdfs="
                + "org.apache.hadoop.mapreduce.lib.output.committer.manifest.ManifestCommitterFactory")
        .with(cluster.upload(left), cluster.upload(right), "/tmp/joined")
        .start()
        .succeeds();

    Results results = cluster.results("/tmp/joined");
    assertThat(results.rows().get("part-r"))
        .hasSizeGreaterThan(5000)
        .containsExactlyInAnyOrderElementsOf(
            Results.ofLocalRun(cluster.folder, join, left, right).rows().get("part-r"));
    // That committer writes its report there; the usual one leaves it empty.
    assertThat(results.files().get("_SUCCESS").getLen()).isPositive();
  }

  @Test
  void avroBinsOnHdfsEachHaveACounter() throws Exception {
    Path input = Rows.write(cluster.folder.resolve("tagged"), 10_000, rows::tagged);
    List<String> options = List.of("--all-tags", "--format", "avro", "--compress", "zstd");

    Running client =
        cluster
            .hadoopJar(Workspace.jobJar("tag-binning"))
            .with(options, Rows.inTwoSplits(input), cluster.upload(input), "/tmp/bins")
            .start()
            .succeeds();

    Map<String, List<String>> bins = cluster.results("/tmp/bins").rows();
    assertThat(bins)
        .hasSameSizeAs(Rows.TAGS)
        .isEqualTo(Results.ofLocalRun(cluster.folder, "tag-binning", options, input).rows());
    CounterGroup counters = cluster.jobOf(client).getCounters().getGroup(Bins.COUNTER_GROUP);
    assertThat(counters.findCounter("hive-tag").getValue())
        .isEqualTo(bins.get("hive-tag-m.avro").size());
    assertThat(counters)
        .map(counter -> (int) counter.getValue())
        .containsExactlyInAnyOrderElementsOf(bins.values().stream().map(List::size).toList());
  }

  private static void assertBalanced(List<FileStatus> parts) {
    assertThat(parts).hasSize(2);
    assertThat((double) parts.get(0).getLen() / parts.get(1).getLen()).isBetween(0.7, 1.4);
  }
}
