package org.shufflekit.inputs.internal.files;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.util.ReflectionUtils;
import org.apache.hadoop.util.StringUtils;
import org.shufflekit.inputs.InputException;
import org.shufflekit.inputs.Inputs;
import org.shufflekit.keys.internal.NamedClasses;

/** Finds the files that a job's input paths name, in input order and once each. */
public final class FileListing {
  private final Configuration conf;
  private final PathFilter userFilter;
  private final Set<String> seen = new HashSet<>();
  private final List<FileStatus> files = new ArrayList<>();

  private FileListing(Configuration conf) {
    this.conf = conf;
    Class<? extends PathFilter> filter =
        NamedClasses.find(conf, FileInputFormat.PATHFILTER_CLASS, PathFilter.class);
    userFilter = filter == null ? path -> true : ReflectionUtils.newInstance(filter, conf);
  }

  public static List<FileStatus> of(Configuration conf) throws IOException {
    FileListing listing = new FileListing(conf);
    for (Path path : paths(conf)) {
      listing.addInput(path);
    }
    return listing.files;
  }

  /** The input paths. Variables in one are expanded only if it does not exist as it is written. */
  static List<Path> paths(Configuration conf) throws IOException {
    String written = conf.getRaw(FileInputFormat.INPUT_DIR);
    if (written == null || written.isEmpty()) {
      throw new IllegalArgumentException("Cannot read: the job has no input path");
    }
    List<Path> paths = new ArrayList<>();
    for (String entry : StringUtils.split(written)) {
      Path path = parse(entry);
      if (entry.contains("${") && !path.getFileSystem(conf).exists(path)) {
        Configuration expanding = new Configuration(conf);
        expanding.set(FileInputFormat.INPUT_DIR, entry);
        for (String expanded : StringUtils.split(expanding.get(FileInputFormat.INPUT_DIR))) {
          paths.add(parse(expanded));
        }
      } else {
        paths.add(path);
      }
    }
    return paths;
  }

  private static Path parse(String entry) {
    return Inputs.path(StringUtils.unEscapeString(entry));
  }

  private void addInput(Path path) throws IOException {
    FileSystem fs = path.getFileSystem(conf);
    if (!fs.exists(path)) {
      addAll(fs, glob(fs, path));
    } else if (userFilter.accept(path)) {
      add(fs, fs.getFileStatus(path));
    }
  }

  private FileStatus[] glob(FileSystem fs, Path pattern) throws IOException {
    String missing = "Cannot find input " + FileSlice.name(pattern);
    FileStatus[] matches;
    try {
      matches = fs.globStatus(pattern, this::isVisible);
    } catch (IOException | IllegalArgumentException e) {
      throw new InputException(missing + ": " + e.getMessage(), e);
    }
    if (matches == null || matches.length == 0) {
      throw new InputException(missing);
    }
    return matches;
  }

  private boolean isVisible(Path path) {
    String name = path.getName();
    return !name.startsWith("_") && !name.startsWith(".") && userFilter.accept(path);
  }

  private void addAll(FileSystem fs, FileStatus[] entries) throws IOException {
    Arrays.sort(entries, Comparator.comparing(entry -> entry.getPath().toUri().getPath()));
    for (FileStatus entry : entries) {
      add(fs, entry);
    }
  }

  private void add(FileSystem fs, FileStatus entry) throws IOException {
    if (!seen.add(identity(fs, entry))) {
      return;
    }
    if (entry.isDirectory()) {
      addAll(fs, fs.listStatus(entry.getPath(), this::isVisible));
    } else {
      files.add(entry);
    }
  }

  /** The same for every link to a local file or folder, which also ends a loop of links. */
  private static String identity(FileSystem fs, FileStatus entry) throws IOException {
    if (!(fs instanceof LocalFileSystem local)) {
      return entry.getPath().toString();
    }
    File file = local.pathToFile(entry.getPath());
    if (entry.getLen() == 0 && !entry.isDirectory() && !file.isFile()) {
      // A pipe has no length, and would pass for an empty file.
      throw new InputException("Cannot read " + file + ": it is a pipe or a device, not a file");
    }
    return file.getCanonicalPath();
  }
}
