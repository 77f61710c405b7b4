package org.shufflekit.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;
import org.shufflekit.benchmarks.data.Folders;

/** A hash of a job's output that ignores only the order which the workload leaves open. */
enum Fingerprint {
  ANY_ORDER,
  /** One order across all parts. */
  TOTAL_ORDER,
  /** Rows with one first cell are together and in order of the second. Ties may fall either way. */
  GROUPED,
  /** Each row is in the right bin. */
  BINNED;

  /** The bin in {@code c3=NAME/part-0}, {@code NAME-tag-m-00000} and {@code NAME-m-00000}. */
  private static final Pattern BIN = Pattern.compile("(?:\\w+=)?(\\w*).*");

  long of(Path output) throws IOException {
    Sum sum = new Sum(this);
    for (Path file : Folders.visibleFiles(output)) {
      sum.startFile(BIN.matcher(output.relativize(file).toString()).replaceFirst("$1"));
      OutputLines.read(file, sum);
    }
    return sum.total;
  }

  private static final class Sum implements OutputLines.Sink {
    private final Fingerprint order;
    private final CRC32C crc = new CRC32C();
    private long total;
    private long bin;
    private long rank;
    private long group = -1;

    Sum(Fingerprint order) {
      this.order = order;
    }

    void startFile(String binName) {
      bin = binName.hashCode();
      group = -1;
    }

    @Override
    public void accept(byte[] bytes, int start, int end) {
      long line = hash(bytes, start, end);
      total +=
          switch (order) {
            case ANY_ORDER -> mix(line, 0);
            case TOTAL_ORDER -> mix(line, rank++);
            case GROUPED -> mix(line, -1) + placeInGroup(bytes, start, end);
            case BINNED -> mix(line, bin);
          };
    }

    private long placeInGroup(byte[] bytes, int start, int end) {
      int first = cellEnd(bytes, start, end);
      // With the length, since neighbouring groups must not pass for one.
      long user = hash(bytes, start, first) | ((long) (first - start) << 32);
      rank = user == group ? rank + 1 : 0;
      group = user;
      return mix(hash(bytes, start, cellEnd(bytes, first + 1, end)), rank);
    }

    private static int cellEnd(byte[] bytes, int from, int end) {
      int at = Math.min(from, end);
      while (at < end && bytes[at] != ',') {
        at++;
      }
      return at;
    }

    private long hash(byte[] bytes, int start, int end) {
      crc.reset();
      crc.update(bytes, start, end - start);
      return crc.getValue();
    }

    /** Not linear, so that changes to two rows do not cancel in the sum. */
    private static long mix(long hash, long place) {
      return new SplittableRandom(hash ^ (place << 32)).nextLong();
    }
  }
}
