package org.shufflekit.runner;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;

/**
 * Keeps for one local run the names under which its tasks find the distributed cache. Hadoop links
 * those into the working folder, and where a name is taken it lets the tasks read whatever has it.
 */
final class CacheLinks implements Closeable {
  private final Path workingFolder = Path.of("").toAbsolutePath();
  private final Consumer<String> notices;
  private final List<LockFile> locks = new ArrayList<>();

  CacheLinks(Consumer<String> notices) {
    this.notices = notices;
  }

  /** Waits for other runs that use the job's names, and refuses a name that is then still taken. */
  void reserve(Job job) throws IOException, InterruptedException {
    for (Map.Entry<String, URI> link : linksNeeded(job.getConfiguration()).entrySet()) {
      String name = link.getKey();
      // Where no lock can be made, no link can either.
      if (Files.isWritable(workingFolder)) {
        String notice = "waiting for another run in this folder that also sends a file as " + name;
        locks.add(
            LockFile.take(
                workingFolder.resolve("." + name + ".shufflekit-lock"),
                () -> notices.accept(notice)));
      }
      if (Files.exists(workingFolder.resolve(name), NOFOLLOW_LINKS)) {
        throw new IllegalArgumentException(
            ("Cannot send %s to the tasks: they would read %s instead. Delete that if a killed run"
                    + " left it, or send the file under another name, as FILE#NAME")
                .formatted(link.getValue(), workingFolder.resolve(name)));
      }
    }
  }

  /** In order of name, so that two runs never wait for each other. */
  private Map<String, URI> linksNeeded(Configuration conf) throws IOException {
    Map<String, URI> links = new TreeMap<>();
    for (String setting : List.of("tmpfiles", MRJobConfig.CACHE_FILES)) {
      for (String entry : conf.getStringCollection(setting)) {
        URI file = URI.create(entry);
        if (!isInPlace(file, conf)) {
          links.put(nameOf(file), file);
        }
      }
    }
    for (String setting : List.of("tmparchives", MRJobConfig.CACHE_ARCHIVES)) {
      for (String entry : conf.getStringCollection(setting)) {
        links.put(nameOf(URI.create(entry)), URI.create(entry));
      }
    }
    return links;
  }

  private boolean isInPlace(URI file, Configuration conf) throws IOException {
    org.apache.hadoop.fs.Path path = new org.apache.hadoop.fs.Path(file);
    URI source = path.getFileSystem(conf).makeQualified(path).toUri();
    Path link = workingFolder.resolve(nameOf(file));
    return "file".equals(source.getScheme())
        && Files.exists(link)
        && Files.isSameFile(link, Path.of(source.getPath()));
  }

  private static String nameOf(URI file) {
    String named = file.getFragment() != null ? file.getFragment() : file.getPath();
    return String.valueOf(Path.of(named).getFileName());
  }

  @Override
  public void close() throws IOException {
    while (!locks.isEmpty()) {
      locks.remove(0).close();
    }
  }
}
