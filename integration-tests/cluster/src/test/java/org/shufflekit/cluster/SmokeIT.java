package org.shufflekit.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.mapreduce.JobCounter;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.shufflekit.cluster.Program.Running;

/** Both ways to submit a job. The smoke script repeats these on other Hadoops and JDKs. */
class SmokeIT {
  private static Cluster cluster;
  private final Rows rows = new Rows();

  @BeforeAll
  static void startCluster() throws Exception {
    cluster = Cluster.start(SmokeIT.class);
  }

  @Test
  void hadoopJarRunsASecondarySortOnAvroKeysWhicheverAvroHadoopBundles() throws Exception {
    Path input =
        Rows.write(cluster.folder.resolve("visits"), 20_000, i -> rows.time() + ", " + rows.user());
    List<String> options = List.of("--format", "avro", "--compress", "snappy", "--reducers", "2");

    Running client =
        cluster
            .hadoopJar(Workspace.jobJar("user-visits-avro"))
            .with(options, Rows.inTwoSplits(input), cluster.upload(input), "/tmp/visits")
            .start()
            .succeeds();

    assertThat(cluster.results("/tmp/visits").rows())
        .isEqualTo(Results.ofLocalRun(cluster.folder, "user-visits", options, input).rows())
        .hasEntrySatisfying("part-r.avro", users -> assertThat(users).hasSize(600));
    assertThat(client.err())
        .contains("read 20,000 rows from 1 file; wrote 600 rows")
        .doesNotContain("INFO", "WARN ");
    assertThat(cluster.jobOf(client).getCounters().findCounter(JobCounter.TOTAL_LAUNCHED_MAPS))
        .returns(2L, counter -> counter.getValue());
    assertThat(String.join("", cluster.containerErrors())).contains(versionOfJobJdk());
  }

  @Test
  void theLauncherAggregatesOnTheClusterThatHadoopConfDirNames() throws Exception {
    Path input =
        Rows.write(cluster.folder.resolve("days"), 20_000, i -> rows.user() + "," + rows.time());
    List<String> job = List.of("daily-visits", "--reducers", "2");

    Running client =
        cluster
            .launcher()
            .with(job, Rows.inTwoSplits(input), cluster.upload(input), "-")
            .start()
            .succeeds();

    assertThat(client.err()).contains("Submitted job_", "read 20,000 rows");
    assertThat(client.out().lines().toList())
        .isNotEmpty()
        .isEqualTo(Results.ofLocalRun(cluster.folder, job, input).rows().get("part-r"));
    assertThat(new Results(cluster.hdfs(), cluster.hdfs().getHomeDirectory()).files()).isEmpty();
  }

  /** In quotes, as {@code -showversion} prints it. */
  private static String versionOfJobJdk() throws IOException {
    Properties release = new Properties();
    try (Reader in = Files.newBufferedReader(Workspace.JOB_JDK.resolve("release"))) {
      release.load(in);
    }
    return release.getProperty("JAVA_VERSION");
  }
}
