package org.shufflekit.inputs.internal.files;

import java.io.EOFException;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.shufflekit.inputs.InputException;

/** The part of one file that a task reads: the records that start in it. */
public record FileSlice(Path path, long start, long length) {
  public static List<FileSlice> of(InputSplit split) {
    if (split instanceof FileSplit file) {
      return List.of(new FileSlice(file.getPath(), file.getStart(), file.getLength()));
    }
    if (split instanceof CombineFileSplit files) {
      return IntStream.range(0, files.getNumPaths())
          .mapToObj(i -> new FileSlice(files.getPath(i), files.getOffset(i), files.getLength(i)))
          .toList();
    }
    throw new IllegalArgumentException("Cannot read a split of " + split.getClass());
  }

  public static FileSlice whole(FileStatus file) {
    return new FileSlice(file.getPath(), 0, file.getLen());
  }

  public long end() {
    return start + length;
  }

  /** The file's name in messages. */
  public String name() {
    return name(path);
  }

  static String name(Path path) {
    return "file".equals(path.toUri().getScheme()) ? path.toUri().getPath() : path.toString();
  }

  /** Opens the whole file. */
  public FSDataInputStream open(Configuration conf) throws IOException {
    try {
      FileSystem fs = path.getFileSystem(conf);
      // Looking for a checksum file fails on a name with a colon, and is slow when there is none.
      if (fs instanceof LocalFileSystem local
          && (path.getName().contains(":")
              || !local.pathToFile(local.getChecksumFile(path)).exists())) {
        return local.getRawFileSystem().open(path);
      }
      return fs.open(path);
    } catch (IOException e) {
      throw cannotRead(e);
    }
  }

  public InputException cannotRead(Exception cause) {
    String reason =
        cause instanceof EOFException
            ? "it ends too soon"
            : Objects.requireNonNullElse(cause.getMessage(), "it is damaged");
    return new InputException("Cannot read " + name() + ": " + reason, cause);
  }
}
