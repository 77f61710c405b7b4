package org.shufflekit.runner;

import java.io.IOException;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.shufflekit.inputs.Inputs;

/** Estimates how many bytes a job's mappers will read, once those are decompressed. */
final class InputSize {
  private static final Pattern COMPRESSED =
      Pattern.compile("\\.(gz|bz2|zst|snappy|deflate|lz4|avro)$");
  private static final int USUAL_COMPRESSION = 4;

  private InputSize() {}

  /** Empty if the job does not name its input as {@link FileInputFormat} does. */
  static OptionalLong of(Configuration conf) throws IOException {
    if (conf.getRaw(FileInputFormat.INPUT_DIR) == null) {
      return OptionalLong.empty();
    }
    long bytes = 0;
    for (FileStatus file : Inputs.list(conf)) {
      boolean compressed = COMPRESSED.matcher(file.getPath().getName()).find();
      bytes += file.getLen() * (compressed ? USUAL_COMPRESSION : 1);
    }
    return OptionalLong.of(bytes);
  }
}
