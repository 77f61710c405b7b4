package org.shufflekit.inputs;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.util.StringUtils;
import org.shufflekit.inputs.internal.files.FileListing;

/**
 * Names a job's input files.
 *
 * <p>For shufflekit's input formats, a path that exists is literal, and any other is a glob.
 * Folders are read at any depth, less names that start with {@code _} or {@code .}, and a file that
 * is named twice is read once. The paths are kept where {@link FileInputFormat} keeps them.
 */
public final class Inputs {
  /** The folder, inside the job's output, where skipped rows are kept. */
  public static final String REJECTED_FOLDER = "_rejected";

  private static final Pattern SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*:/");

  private Inputs() {}

  /** Reads a name as a path. A colon marks a scheme only when a slash follows it. */
  public static Path path(String name) {
    if (name.isEmpty()) {
      throw new IllegalArgumentException("Invalid path: it is empty");
    }
    return SCHEME.matcher(name).lookingAt() ? new Path(name) : new Path(null, null, name);
  }

  /** Adds one file, folder or glob. */
  public static void add(Configuration conf, String name) throws IOException {
    add(conf, path(name));
  }

  /** Adds one file, folder or glob. */
  public static void add(Configuration conf, Path path) throws IOException {
    String entry =
        StringUtils.escapeString(path.getFileSystem(conf).makeQualified(path).toString());
    String earlier = conf.getRaw(FileInputFormat.INPUT_DIR);
    boolean first = earlier == null || earlier.isEmpty();
    conf.set(FileInputFormat.INPUT_DIR, first ? entry : earlier + "," + entry);
  }

  /** Replaces the inputs with one file, folder or glob. */
  public static void set(Configuration conf, Path path) throws IOException {
    conf.set(FileInputFormat.INPUT_DIR, "");
    add(conf, path);
  }

  /**
   * Lists the input files in input order: as they were added, then by name.
   *
   * @throws InputException if a path does not exist and matches nothing
   */
  public static List<FileStatus> list(Configuration conf) throws IOException {
    return FileListing.of(conf);
  }
}
