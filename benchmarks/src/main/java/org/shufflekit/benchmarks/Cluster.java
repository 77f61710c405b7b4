package org.shufflekit.benchmarks;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.UserGroupInformation;

/** A folder on the default file system of the cluster, which lasts for one run. */
final class Cluster implements Closeable {
  static final String VARIABLE = "HADOOP_CONF_DIR";

  private final FileSystem files;
  private final Path folder;

  Cluster() throws IOException {
    Configuration conf = new Configuration();
    for (String site : List.of("core-site.xml", "hdfs-site.xml")) {
      conf.addResource(new Path(System.getenv(VARIABLE), site));
    }
    UserGroupInformation.setConfiguration(conf);
    files = FileSystem.newInstance(conf);
    folder = files.makeQualified(new Path("/tmp/shufflekit-benchmarks-" + UUID.randomUUID()));
  }

  static boolean isConfigured() {
    return !System.getenv().getOrDefault(VARIABLE, "").isEmpty();
  }

  /** Copies the inputs in, and returns the job's INPUT and OUTPUT arguments. */
  List<String> stage(List<String> inputs) throws IOException {
    List<String> arguments = new ArrayList<>();
    for (String input : inputs) {
      Path copy = new Path(folder, new Path(input).getName());
      files.copyFromLocalFile(new Path(input), copy);
      arguments.add(copy.toString());
    }
    arguments.add(output().toString());
    return arguments;
  }

  void fetchOutput(String localFolder) throws IOException {
    files.copyToLocalFile(false, output(), new Path(localFolder), true);
  }

  private Path output() {
    return new Path(folder, "output");
  }

  @Override
  public void close() throws IOException {
    try (files) {
      files.delete(folder, true);
    }
  }
}
