package org.shufflekit.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.shufflekit.benchmarks.hadoop.HandWritten;
import org.shufflekit.benchmarks.library.Adopted;
import org.shufflekit.benchmarks.library.LibraryJob;

/** Builds and runs the contenders' command lines. */
final class Processes {
  private static final Path JDK = Path.of(System.getProperty("java.home"), "bin");
  private static final List<String> JAVA =
      List.of(JDK.resolve("java").toString(), "-Xmx4g", "-XX:+UseParallelGC");
  private static final List<String> SPARK_OPENS =
      Stream.of(
              "java.lang",
              "java.lang.invoke",
              "java.nio",
              "java.util",
              "sun.nio.ch",
              "sun.util.calendar")
          .map(name -> "--add-opens=java.base/" + name + "=ALL-UNNAMED")
          .toList();
  private static final int SHOWN_LOG = 2000;

  private final Path root;
  private final Path scratch;
  private final boolean syncsDisks;
  private final Map<Program, List<String>> commands = new HashMap<>();

  /** Runs the checkout at {@code root}, with logs and compiled peers in {@code scratch}. */
  Processes(Path root, Path scratch, boolean syncsDisks) {
    this.syncsDisks = syncsDisks;
    this.root = root;
    this.scratch = scratch;
  }

  /** The start of a program's command line. The first call builds it, so that no timed run does. */
  List<String> prepare(Program program) throws IOException, InterruptedException {
    List<String> command = commands.get(program);
    if (command == null) {
      command = build(program);
      commands.put(program, command);
    }
    return command;
  }

  /** Runs a contender, and returns the wall time of its whole process in seconds. */
  double time(Contender contender, List<String> arguments)
      throws IOException, InterruptedException {
    ProcessBuilder process = new ProcessBuilder(join(prepare(contender.program()), arguments));
    process.environment().put("JAVA_OPTS", contender.javaOptions());
    if (contender.program() != Program.CLUSTER) {
      process.environment().remove(Cluster.VARIABLE);
    }
    if (syncsDisks) {
      // Or it would pay for writing out what the run before it left in the page cache.
      run("sync");
    }
    long start = System.nanoTime();
    run(process);
    return (System.nanoTime() - start) / 1e9;
  }

  private List<String> build(Program program) throws IOException, InterruptedException {
    return switch (program) {
      case LAUNCHER -> {
        String launcher = root.resolve("shufflekit").toString();
        run(launcher, "--version");
        yield List.of(launcher);
      }
      case CLUSTER -> prepare(Program.LAUNCHER);
      case PLAIN_JAVA -> {
        prepare(Program.LAUNCHER);
        Path build = root.resolve("target/launcher/current");
        String jars = build + "/job/lib/*" + File.pathSeparator + build + "/hadoop/*";
        yield List.of(JAVA.get(0), "-cp", jars, "org.shufflekit.cli.Main");
      }
      case LIBRARY_JOB -> java(LibraryJob.class);
      case ADOPTED -> java(Adopted.class);
      case HAND_WRITTEN -> java(HandWritten.class);
      case FLOOR -> java(Floor.class);
      case SPARK -> engine("SparkPeer", SPARK_OPENS);
      case DUCKDB -> engine("DuckDbPeer", List.of());
    };
  }

  private static List<String> java(Class<?> main) {
    return join(JAVA, List.of("-cp", System.getProperty("java.class.path"), main.getName()));
  }

  private List<String> engine(String main, List<String> flags)
      throws IOException, InterruptedException {
    Path engines = root.resolve("benchmarks/engines");
    Path classes = Files.createDirectories(scratch.resolve(main));
    Path list = classes.resolve("jars.txt");
    run(
        "mvn",
        "-q",
        "-B",
        "-f",
        engines.toString(),
        "-P" + main,
        "dependency:build-classpath",
        "-Dmdep.outputFile=" + list);
    String jars = Files.readString(list);
    String source = engines.resolve(main + ".java").toString();
    run(
        JDK.resolve("javac").toString(),
        "-proc:none",
        "-cp",
        jars,
        "-d",
        classes.toString(),
        source);
    return join(join(JAVA, flags), List.of("-cp", classes + File.pathSeparator + jars, main));
  }

  private void run(String... command) throws IOException, InterruptedException {
    run(new ProcessBuilder(command));
  }

  private void run(ProcessBuilder builder) throws IOException, InterruptedException {
    Path log = scratch.resolve("process.log");
    int status = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor();
    if (status != 0) {
      String text = new String(Files.readAllBytes(log), UTF_8);
      throw new IOException(
          "exit status "
              + status
              + "\n"
              + text.substring(Math.max(0, text.length() - SHOWN_LOG)).strip());
    }
  }

  static List<String> join(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
