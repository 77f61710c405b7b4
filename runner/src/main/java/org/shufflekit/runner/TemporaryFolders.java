package org.shufflekit.runner;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.shufflekit.runs.internal.TaskResources;

/** One local run's private folders, in the places where Hadoop was told to keep its own. */
final class TemporaryFolders implements AutoCloseable {
  static final String LOCAL_DIRS = "mapreduce.cluster.local.dir";
  private static final String STAGING_DIR = "mapreduce.jobtracker.staging.root.dir";

  private final List<Path> folders = new ArrayList<>();

  /** Makes a new folder in the first of the places. */
  synchronized Path create(Configuration conf) throws IOException {
    return createIn(places(conf).get(0));
  }

  /** Sends the job's staging and intermediate files to new folders until the step is run. */
  synchronized Step lendTo(Configuration conf) throws IOException {
    List<String> made = new ArrayList<>();
    for (String place : places(conf)) {
      if (conf.getInt(MRJobConfig.NUM_REDUCES, 1) > 0) {
        checkFetchable(place);
      }
      made.add(createIn(place).toString());
    }
    String chosenDirs = Defaults.isChosen(conf, LOCAL_DIRS) ? conf.getRaw(LOCAL_DIRS) : null;
    conf.set(LOCAL_DIRS, String.join(",", made));
    conf.set(STAGING_DIR, made.get(0));
    return () -> {
      conf.unset(STAGING_DIR);
      conf.unset(LOCAL_DIRS);
      if (chosenDirs != null) {
        conf.set(LOCAL_DIRS, chosenDirs);
      }
    };
  }

  @Override
  public synchronized void close() {
    for (Path folder : folders) {
      // A second try, for when Hadoop's own clean-up was deleting the same files.
      if (!FileUtil.fullyDelete(folder.toFile())) {
        FileUtil.fullyDelete(folder.toFile());
      }
    }
    folders.clear();
  }

  /** Hadoop's local fetch looks for a map's index under the percent-encoded form of its path. */
  private static void checkFetchable(String place) {
    URI uri = new org.apache.hadoop.fs.Path(toPath(place).toString()).toUri();
    if (!uri.getRawPath().equals(uri.getPath())) {
      throw new IllegalArgumentException(
          "Cannot keep temporary files in "
              + place
              + ": Hadoop cannot read them from a path with a space or a sign such as % or #. Name another folder with hadoop.tmp.dir");
    }
  }

  static Path firstPlace(Configuration conf) {
    return toPath(places(conf).get(0));
  }

  private static Path toPath(String place) {
    return TaskResources.localPath(new org.apache.hadoop.fs.Path(place)).toAbsolutePath();
  }

  private static List<String> places(Configuration conf) {
    if (Defaults.isChosen(conf, LOCAL_DIRS)) {
      return List.of(conf.getTrimmedStrings(LOCAL_DIRS));
    }
    return List.of(
        Defaults.isChosen(conf, "hadoop.tmp.dir")
            ? conf.get("hadoop.tmp.dir")
            : System.getProperty("java.io.tmpdir"));
  }

  private Path createIn(String place) throws IOException {
    try {
      Path parent = toPath(place);
      if (!Files.isDirectory(parent)) {
        Files.createDirectories(parent);
      }
      Path folder = Files.createTempDirectory(parent, "shufflekit-");
      folders.add(folder);
      return folder;
    } catch (IOException e) {
      throw new RunException("Cannot make a temporary folder in " + place + " (hadoop.tmp.dir)", e);
    }
  }
}
