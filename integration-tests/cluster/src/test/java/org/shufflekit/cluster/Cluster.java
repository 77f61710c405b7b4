package org.shufflekit.cluster;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobID;
import org.shufflekit.cluster.Program.Running;

/**
 * HDFS, YARN and a history server, each daemon a process with only Hadoop's jars on its class path.
 * They end with the test's JVM, since its namespaces do.
 */
final class Cluster {
  private static final String NAME_NODE = "org.apache.hadoop.hdfs.server.namenode.NameNode";
  private static final Pattern SUBMITTED = Pattern.compile("Submitted (job_\\d+_\\d+): http://");
  private static final List<String> SHARED_FOLDERS =
      List.of(
          "/user",
          "/tmp",
          "/tmp/hadoop-yarn",
          "/tmp/hadoop-yarn/staging",
          "/tmp/hadoop-yarn/staging/history");

  final Path folder;
  private final Path confFolder;
  private final Configuration conf;
  private final List<String> jvmOptions;
  private final List<Running> daemons = new ArrayList<>();

  /** {@code jvmOptions} are for daemons and clients alike. */
  Cluster(Path folder, Site site, String... jvmOptions) throws IOException {
    this.folder = folder;
    this.confFolder = folder.resolve("conf");
    this.conf = site.forClient();
    this.jvmOptions = List.of(jvmOptions);
    site.writeTo(confFolder);
  }

  static Cluster start(Class<?> test) throws Exception {
    Path folder = Workspace.newFolder(test);
    return new Cluster(folder, new Site(folder)).start();
  }

  Cluster start() throws Exception {
    daemons.add(daemon("org.apache.hadoop.yarn.server.resourcemanager.ResourceManager").start());
    daemon(NAME_NODE).with("-format").start().succeeds();
    daemons.add(daemon(NAME_NODE).start());
    daemons.add(daemon("org.apache.hadoop.hdfs.server.datanode.DataNode").start());
    awaitPort(8020);
    for (String shared : SHARED_FOLDERS) {
      FileSystem.mkdirs(hdfs(), new org.apache.hadoop.fs.Path(shared), new FsPermission("1777"));
    }
    daemons.add(daemon("org.apache.hadoop.mapreduce.v2.hs.JobHistoryServer").start());
    awaitPort(8031);
    daemons.add(daemon("org.apache.hadoop.yarn.server.nodemanager.NodeManager").start());
    awaitPort(10020);
    awaitPort(8042);
    Await.until("HDFS has space", () -> daemonsLive() && hdfs().getStatus().getRemaining() > 0);
    return this;
  }

  Configuration conf() {
    return conf;
  }

  FileSystem hdfs() throws IOException {
    return FileSystem.get(conf);
  }

  /** Copies a local file or folder to HDFS, and returns its path there. */
  String upload(Path local) throws IOException {
    String path = "/tmp/in/" + local.getFileName();
    hdfs()
        .copyFromLocalFile(
            new org.apache.hadoop.fs.Path(local.toUri()), new org.apache.hadoop.fs.Path(path));
    return path;
  }

  boolean exists(String path) throws IOException {
    return hdfs().exists(new org.apache.hadoop.fs.Path(path));
  }

  Results results(String path) throws IOException {
    return new Results(hdfs(), new org.apache.hadoop.fs.Path(path));
  }

  /** What the {@code hadoop jar} script runs. */
  Program hadoopJar(Path jar) {
    return java(Workspace.JOB_JDK, "hadoop-jar").with("org.apache.hadoop.util.RunJar", jar);
  }

  Program launcher() {
    return Program.launcher(folder)
        .env("HADOOP_CONF_DIR", confFolder)
        .env("JAVA_HOME", Workspace.JOB_JDK)
        .env("JAVA_OPTS", String.join(" ", jvmOptions) + " -XX:TieredStopAtLevel=1");
  }

  /** The job whose ID and tracking URL a client prints. */
  Job jobOf(Running client) throws Exception {
    Await.until(
        "the job is submitted",
        () -> SUBMITTED.matcher(client.err()).find() || !client.isStillRunning());
    Matcher submitted = SUBMITTED.matcher(client.err());
    JobID id = JobID.forName(submitted.results().findFirst().orElseThrow().group(1));
    return new org.apache.hadoop.mapreduce.Cluster(conf).getJob(id);
  }

  /** What the containers have printed to standard error. */
  List<String> containerErrors() throws IOException {
    List<String> printed = new ArrayList<>();
    try (var files = Files.walk(folder.resolve("containers"))) {
      for (Path file : files.filter(path -> path.endsWith("stderr")).toList()) {
        printed.add(Files.readString(file));
      }
    }
    return printed;
  }

  private Program daemon(String mainClass) {
    return java(Workspace.OWN_JDK, mainClass.substring(mainClass.lastIndexOf('.') + 1))
        .with("-Xmx400m", "--add-opens=java.base/java.lang=ALL-UNNAMED", mainClass);
  }

  private Program java(Path jdk, String name) {
    return new Program(name, folder)
        .with(jdk.resolve("bin/java"), Workspace.QUICK_START, jvmOptions)
        .with("-Djava.net.preferIPv4Stack=true", "-Djava.io.tmpdir=" + folder)
        .with("-cp", confFolder + ":" + Workspace.HADOOP_JARS + "/*");
  }

  private void awaitPort(int port) throws Exception {
    Await.until("port " + port + " is open", () -> daemonsLive() && isOpen(port));
  }

  private boolean daemonsLive() throws IOException {
    for (Running daemon : daemons) {
      daemon.isStillRunning();
    }
    return true;
  }

  private static boolean isOpen(int port) {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return socket.isConnected();
    } catch (IOException notYet) {
      return false;
    }
  }
}
