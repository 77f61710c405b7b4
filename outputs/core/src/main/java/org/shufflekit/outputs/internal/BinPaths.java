package org.shufflekit.outputs.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.text.Normalizer;
import java.util.Locale;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.jspecify.annotations.Nullable;
import org.shufflekit.outputs.OutputException;

/** Refuses a bin whose path the output's file system would change, or take for another bin's. */
final class BinPaths {
  private final FileSystem fs;
  private final @Nullable Path scratch;
  private final boolean foldsCase;

  BinPaths(TaskInputOutputContext<?, ?, ?, ?> task) throws IOException {
    Path output = FileOutputFormat.getOutputPath(task);
    if (output == null) {
      throw new OutputException("Cannot write bins: the job has no output folder");
    }
    fs = output.getFileSystem(task.getConfiguration());
    scratch = sharedScratch(task);
    String pendingInCapitals = FileOutputCommitter.PENDING_DIR_NAME.toUpperCase(Locale.ROOT);
    foldsCase = scratch != null && fs.exists(new Path(output, pendingInCapitals));
  }

  /** A folder that all tasks share and that the job's end removes; null under other committers. */
  static @Nullable Path sharedScratch(TaskInputOutputContext<?, ?, ?, ?> task) {
    Path output = FileOutputFormat.getOutputPath(task);
    return output != null && task.getOutputCommitter() instanceof FileOutputCommitter
        ? new Path(output, FileOutputCommitter.PENDING_DIR_NAME + "/shufflekit-bins")
        : null;
  }

  void check(BinNames.Name name) throws IOException {
    String path = name.path();
    boolean ascii = path.getBytes(UTF_8).length == path.length();
    if (!ascii && "file".equals(fs.getUri().getScheme())) {
      checkEncodable(name);
    }
    if (scratch != null && (foldsCase || (!ascii && hasSeveralForms(path)))) {
      claim(new Path(scratch, "names"), name);
    }
  }

  private static void checkEncodable(BinNames.Name name) throws OutputException {
    try {
      java.nio.file.Path unused = java.nio.file.Path.of(name.path());
    } catch (InvalidPathException e) {
      throw new OutputException(
          "Cannot name a local file after bin '"
              + name.display()
              + "' in this locale: run Java with LC_ALL=C.UTF-8",
          e);
    }
  }

  /** Some file systems take an accented letter and a letter with an accent for the same. */
  private static boolean hasSeveralForms(String path) {
    return !Normalizer.isNormalized(path, Normalizer.Form.NFC)
        || !Normalizer.isNormalized(path, Normalizer.Form.NFD);
  }

  /**
   * Lets the file system judge: each level of the path is made as a folder, with a mark of its
   * exact spelling. A second mark there is another spelling, from this task or any other.
   */
  private void claim(Path root, BinNames.Name name) throws IOException {
    Path folder = root;
    for (String level : name.path().split("/", -1)) {
      folder = new Path(folder, level);
      fs.mkdirs(new Path(folder, "_spellings/" + BinNames.hash(level)));
      if (fs.listStatus(new Path(folder, "_spellings")).length > 1) {
        throw new OutputException(
            "Cannot write bin '"
                + name.display()
                + "': the file system cannot tell it from"
                + " another whose name differs only in letter case or Unicode form");
      }
    }
  }
}
