package org.shufflekit.project.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.shufflekit.inputs.Inputs;
import org.shufflekit.project.Checkout;
import org.shufflekit.project.Javac;
import org.shufflekit.runner.LocalJobs;

/** Compiles every Java example, and runs those that show their output. */
class ExamplesTest {
  private static final String FOREIGN_PACKAGES =
      """
      java.io java.math java.time java.util java.util.regex
      org.apache.avro org.apache.avro.generic org.apache.avro.mapred org.apache.avro.mapreduce
      org.apache.hadoop.conf org.apache.hadoop.fs org.apache.hadoop.io org.apache.hadoop.mapreduce
      org.apache.hadoop.mapreduce.lib.input org.apache.hadoop.mapreduce.lib.output
      org.apache.hadoop.mapreduce.lib.map org.apache.hadoop.mapreduce.lib.reduce
      """;

  private static final List<Path> PUBLIC_PACKAGES =
      Checkout.files("(?!jobs|benchmarks|integration-tests|.*/internal/).*/src/main/java/.*\\.java")
          .stream()
          .map(Path::getParent)
          .distinct()
          .toList();

  private static final List<Example> EXAMPLES =
      Stream.concat(
              Checkout.files("README\\.md|docs/.*\\.md").stream().map(Example::inMarkdown),
              Checkout.files(".*/src/main/java/.*\\.java").stream().map(Example::inJavadoc))
          .flatMap(List::stream)
          .toList();

  @TempDir static Path work;

  @BeforeAll
  static void everyExampleCompiles() {
    Stream<String> ours =
        PUBLIC_PACKAGES.stream()
            .map(folder -> Checkout.name(folder).replaceAll(".*/java/", "").replace('/', '.'));
    String imports =
        Stream.concat(Arrays.stream(FOREIGN_PACKAGES.split("\\s+")), ours)
            .map("import %s.*;"::formatted)
            .collect(
                Collectors.joining("", "import static org.junit.jupiter.api.Assertions.*;", ""));
    Javac.compile(EXAMPLES.stream().map(example -> example.source(imports)).toList(), work);
  }

  @Test
  void everyPublicPackageHasAnExample() {
    assertThat(PUBLIC_PACKAGES)
        .isNotEmpty()
        .allSatisfy(
            folder ->
                assertThat(Example.inJavadoc(folder.resolve("package-info.java"))).isNotEmpty());
  }

  @TestFactory
  List<DynamicTest> examplesWriteTheOutputThatTheyShow() {
    List<Example> runnable =
        EXAMPLES.stream().filter(example -> !example.output().isEmpty()).toList();
    assertThat(runnable).isNotEmpty();
    return runnable.stream()
        .map(
            example ->
                dynamicTest(
                    example.place(),
                    () -> assertThat(run(example)).as(example.place()).isEqualTo(example.output())))
        .toList();
  }

  private static List<String> run(Example example) throws Exception {
    Path folder = Files.createTempDirectory(work, "run");
    Job job = Job.getInstance();
    job.getConfiguration().set("hadoop.tmp.dir", folder.resolve("tmp").toString());
    for (Map.Entry<String, String> input : example.inputs().entrySet()) {
      Path file =
          Files.writeString(
              folder.resolve(input.getKey().isEmpty() ? "input" : input.getKey()),
              input.getValue());
      if (input.getKey().isEmpty()) {
        Inputs.add(job.getConfiguration(), file.toString());
      }
    }
    FileOutputFormat.setOutputPath(job, Inputs.path(folder.resolve("output").toString()));
    ClassLoader usual = Thread.currentThread().getContextClassLoader();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {work.toUri().toURL()})) {
      Thread.currentThread().setContextClassLoader(loader);
      job.getConfiguration().setClassLoader(loader);
      loader
          .loadClass(example.className())
          .getMethod("configure", Job.class, org.apache.hadoop.fs.Path.class)
          .invoke(null, job, Inputs.path(folder.toString()));
      LocalJobs.run(job);
    } finally {
      Thread.currentThread().setContextClassLoader(usual);
    }
    return rows(folder.resolve("output"));
  }

  /** The rows of each file in turn; those of a bin come after its file's name. */
  private static List<String> rows(Path output) throws IOException {
    List<String> rows = new ArrayList<>();
    for (String name : new TreeSet<>(List.of(output.toFile().list()))) {
      if (!name.startsWith("_") && !name.startsWith(".")) {
        String label = name.startsWith("part-") ? "" : name + ": ";
        Files.readAllLines(output.resolve(name)).forEach(row -> rows.add(label + row));
      }
    }
    return rows;
  }
}
