package org.shufflekit.inputs.internal.text;

import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.shufflekit.inputs.internal.files.FileSlice;

/**
 * Counts the lines before a split, which only a bad row makes necessary. Tasks in one JVM share
 * their counts, so that a file with bad rows throughout is not read once for each split.
 */
final class LineCounter {
  private static final int REMEMBERED_FILES = 64;
  private static final Map<List<?>, NavigableMap<Long, Long>> COUNTS = new HashMap<>();

  private LineCounter() {}

  /**
   * The number of lines before a line's offset, or -1 if finding it would take too much reading.
   */
  static long before(FileSlice slice, long offset, long mostBytes, TaskAttemptContext context)
      throws IOException {
    Configuration conf = context.getConfiguration();
    FileStatus file = slice.path().getFileSystem(conf).getFileStatus(slice.path());
    NavigableMap<Long, Long> counts =
        countsOf(
            List.of(
                String.valueOf(context.getJobID()),
                file.getModificationTime(),
                file.getLen(),
                slice.path()));
    Map.Entry<Long, Long> nearest = Objects.requireNonNull(counts.floorEntry(offset));
    if (offset - nearest.getKey() > mostBytes) {
      return -1;
    }
    long lines = nearest.getValue();
    try (FSDataInputStream in = slice.open(conf)) {
      in.seek(nearest.getKey());
      byte[] buffer = new byte[64 << 10];
      boolean afterCr = false;
      for (long left = offset - nearest.getKey(); left > 0; left -= buffer.length) {
        int length = (int) Math.min(left, buffer.length);
        in.readFully(buffer, 0, length);
        lines += count(buffer, length, afterCr);
        afterCr = buffer[length - 1] == '\r';
        context.progress();
      }
    }
    counts.put(offset, lines);
    return lines;
  }

  /** Counts LF, CR and CRLF as one line end each. */
  static int count(byte[] bytes, int length, boolean afterCr) {
    int lines = 0;
    for (int at = 0; at < length; at++) {
      byte b = bytes[at];
      if (b == '\r' || (b == '\n' && !(at == 0 ? afterCr : bytes[at - 1] == '\r'))) {
        lines++;
      }
    }
    return lines;
  }

  private static synchronized NavigableMap<Long, Long> countsOf(List<?> file) {
    if (COUNTS.size() >= REMEMBERED_FILES && !COUNTS.containsKey(file)) {
      COUNTS.clear();
    }
    return COUNTS.computeIfAbsent(
        file, unused -> Collections.synchronizedNavigableMap(new TreeMap<>(Map.of(0L, 0L))));
  }
}
