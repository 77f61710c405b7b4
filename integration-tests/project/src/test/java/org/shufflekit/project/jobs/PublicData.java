package org.shufflekit.project.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.apache.hadoop.mapreduce.Job;
import org.shufflekit.inputs.Inputs;
import org.shufflekit.project.Checkout;

/**
 * Public data that the repository does not hold: NCDC's readings of 1901 from "Hadoop: The
 * Definitive Guide", the access log of Apache Crunch's examples, and Apache Avro's weather files.
 */
final class PublicData {
  private static final Path FOLDER = Checkout.ROOT.resolveSibling("shared/real");

  private PublicData() {}

  /** Skips the calling test if the file is absent. */
  static Path file(String name) {
    Path file = FOLDER.resolve(name);
    assumeTrue(Files.exists(file), () -> "No public data at " + file);
    return file;
  }

  /** A job that reads one of the files. */
  static Job jobOn(String name) throws IOException {
    Job job = Job.getInstance();
    Inputs.add(job.getConfiguration(), file(name).toString());
    return job;
  }

  static List<String> lines(String gzipName) throws IOException {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file(gzipName)))) {
      return new String(in.readAllBytes(), UTF_8).lines().toList();
    }
  }
}
