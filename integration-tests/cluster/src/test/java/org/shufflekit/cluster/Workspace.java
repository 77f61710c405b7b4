package org.shufflekit.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.fs.FileUtil;

/** Where things are: the checkout, the Hadoop and JDK under test, and a test class's own folder. */
final class Workspace {
  static final Path CHECKOUT = Path.of(System.getProperty("cluster.checkout"));
  static final Path MODULE = CHECKOUT.resolve("integration-tests/cluster");
  static final String HADOOP_VERSION = System.getProperty("cluster.hadoop");
  static final Path HADOOP_JARS = MODULE.resolve("hadoop/target").resolve(HADOOP_VERSION);
  static final Path OWN_JDK = Path.of(System.getProperty("java.home"));
  static final Path JOB_JDK = Path.of(System.getProperty("cluster.java"));
  static final Path HELD_JOB_JAR = MODULE.resolve("target/cluster-tests-job.jar");
  static final Path CLI_JAR = CHECKOUT.resolve("jobs/cli/target/shufflekit-cli-job.jar");

  /** For JVMs that are over before the optimizing compiler would pay. */
  static final List<String> QUICK_START = List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1");

  private Workspace() {}

  static Path jobJar(String job) {
    return CHECKOUT.resolve("jobs/" + job + "/target/" + job + "-job.jar");
  }

  /** Returns an empty folder, which stays afterwards for the sake of its logs. */
  static Path newFolder(Class<?> test) throws IOException {
    if (!Boolean.getBoolean("cluster.isolated")) {
      throw new IllegalStateException(
          "Cannot run outside private namespaces: use " + MODULE.resolve("run"));
    }
    Path folder = MODULE.resolve("target/runs").resolve(test.getSimpleName());
    FileUtil.fullyDelete(folder.toFile());
    return Files.createDirectories(folder);
  }
}
