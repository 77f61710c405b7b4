package org.shufflekit.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.shufflekit.runs.internal.TaskResources;

/**
 * A run's OUTPUT. The run owns it from creating a marker file in it, which only one run can do, and
 * deletes it only while it owns it. If the run is killed, the marker says what the folder is.
 */
final class OutputFolder {
  private static final String MARKER = "_RUNNING";
  private static final int LONGEST_MARKER = 2000;
  private static final int DELETE_ATTEMPTS = 3;

  private final FileSystem fs;
  private final Path path;
  private final Path marker;
  private final String label;
  private boolean owned;

  /** {@code label} is the path as the user gave it. */
  OutputFolder(Path path, String label, Configuration conf) throws IOException {
    this.fs = path.getFileSystem(conf);
    this.path = fs.makeQualified(path);
    this.marker = new Path(this.path, MARKER);
    this.label = label;
  }

  FileSystem fileSystem() {
    return fs;
  }

  Path path() {
    return path;
  }

  void setAsOutputOf(Job job) {
    FileOutputFormat.setOutputPath(job, path);
    Configuration conf = job.getConfiguration();
    if (!conf.get(FileOutputFormat.OUTDIR).equals(conf.getRaw(FileOutputFormat.OUTDIR))) {
      throw new IllegalArgumentException(
          "Cannot write to " + label + ": Hadoop would replace the ${...} in it");
    }
  }

  void checkAbsent() throws IOException {
    if (fs.exists(path)) {
      throw taken();
    }
  }

  synchronized void claim(String jobName, Configuration conf) throws IOException {
    try (OutputStream out = createMarker()) {
      // Another run may have come and gone since the folder was seen to be absent.
      if (fs.listStatus(path).length == 1) {
        owned = true;
        out.write(describeRun(jobName, conf).getBytes(UTF_8));
        return;
      }
    } catch (IOException e) {
      if (!owned && fs.exists(marker)) {
        throw taken();
      }
      throw new RunException("Cannot create " + label, e);
    }
    fs.delete(marker, false);
    throw taken();
  }

  /** Gives up the folder with the results in it. */
  synchronized void keep() throws IOException {
    fs.delete(marker, false);
    owned = false;
  }

  /** Deletes the folder, if it is this run's. */
  synchronized void discard() throws IOException {
    if (!owned) {
      return;
    }
    boolean interrupted = Thread.interrupted(); // which would fail a call to HDFS
    try {
      deleteContents();
      fs.delete(path, true);
      owned = false;
    } catch (IOException e) {
      throw new RunException("Cannot delete the unfinished " + label, e);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** The marker stays, so that no other run claims a folder that is still being deleted. */
  private void deleteContents() throws IOException {
    for (int attempt = 1; fs.exists(path); attempt++) {
      try {
        for (var entry : fs.listStatus(path)) {
          if (!entry.getPath().getName().equals(MARKER)) {
            fs.delete(entry.getPath(), true);
          }
        }
        return;
      } catch (FileNotFoundException e) {
        // Hadoop's own clean-up took something away between two steps.
        if (attempt == DELETE_ATTEMPTS) {
          throw e;
        }
      }
    }
  }

  private OutputStream createMarker() throws IOException {
    if (fs instanceof LocalFileSystem local) {
      // Hadoop's local create() looks and then creates, so two runs could both succeed.
      java.nio.file.Path folder = local.pathToFile(path).toPath();
      Files.createDirectories(folder);
      return Files.newOutputStream(folder.resolve(MARKER), StandardOpenOption.CREATE_NEW);
    }
    return fs.create(marker, false);
  }

  private static String describeRun(String jobName, Configuration conf) {
    String run =
        jobName
            + ", process "
            + ProcessHandle.current().pid()
            + " on "
            + conf.get("mapreduce.job.submithostname")
            + ", started "
            + Instant.now().truncatedTo(ChronoUnit.SECONDS);
    return TaskResources.isLocal(conf)
        ? run + ", temporary files in " + conf.get(TemporaryFolders.LOCAL_DIRS) + "\n"
        : run + ", job " + new Path(conf.get("mapreduce.job.dir")).getName() + "\n";
  }

  private IllegalArgumentException taken() throws IOException {
    String refusal = "Cannot write to " + label + ": ";
    if (!fs.exists(new Path(path, "_SUCCESS"))) {
      try (InputStream in = fs.open(marker)) {
        String run = new String(in.readNBytes(LONGEST_MARKER), UTF_8).strip();
        return new IllegalArgumentException(
            refusal
                + "it holds the unfinished output of a run that was killed or is still going"
                + (run.isEmpty() ? "" : " (" + run + ")")
                + ". If that run has ended, delete the folder");
      } catch (IOException noMarker) {
        // Then the folder is not one of our unfinished ones.
      }
    }
    return new IllegalArgumentException(refusal + "it already exists");
  }
}
