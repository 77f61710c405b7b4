package org.shufflekit.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The cost of the bytes alone: {@code Floor BYTES INPUT OUTPUT} starts a JVM, reads INPUT and
 * writes that many bytes, on one thread.
 */
public final class Floor {
  private Floor() {}

  public static void main(String[] arguments) throws IOException {
    byte[] buffer = new byte[1 << 18];
    try (InputStream in = Files.newInputStream(Path.of(arguments[1]))) {
      while (in.read(buffer) >= 0) {
        // Reading is all there is to do.
      }
    }
    Path part = Files.createDirectory(Path.of(arguments[2])).resolve("part-0");
    try (OutputStream out = Files.newOutputStream(part)) {
      for (long left = Long.parseLong(arguments[0]); left > 0; left -= buffer.length) {
        out.write(buffer, 0, (int) Math.min(left, buffer.length));
      }
    }
  }
}
