package org.shufflekit.outputs;

import java.io.File;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/** Local files under {@code test://}: counts open ones, and can ignore case or fail to close. */
final class TestFileSystem extends RawLocalFileSystem {
  static final String FOLDS_CASE = "test.folds-case";
  static final String FAILS_TO_CLOSE = "test.fails-to-close";
  static final AtomicInteger open = new AtomicInteger();
  static final AtomicInteger mostOpen = new AtomicInteger();

  @Override
  public URI getUri() {
    return URI.create("test:///");
  }

  @Override
  public String getScheme() {
    return "test";
  }

  @Override
  public File pathToFile(Path path) {
    String name = super.pathToFile(path).getPath();
    int output = name.lastIndexOf("/out/");
    return new File(
        output >= 0 && getConf().getBoolean(FOLDS_CASE, false)
            ? name.substring(0, output) + name.substring(output).toLowerCase(Locale.ROOT)
            : name);
  }

  /** Without Hadoop's native library, this would fork a process for each file. */
  @Override
  public void setPermission(Path path, FsPermission permission) {}

  @Override
  protected OutputStream createOutputStreamWithMode(
      Path path, boolean append, FsPermission permission) throws IOException {
    OutputStream file = super.createOutputStreamWithMode(path, append, permission);
    mostOpen.accumulateAndGet(open.incrementAndGet(), Math::max);
    return new FilterOutputStream(file) {
      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        file.write(bytes, offset, length);
      }

      @Override
      public void close() throws IOException {
        file.close();
        open.decrementAndGet();
        if (path.getName().equals(getConf().get(FAILS_TO_CLOSE))) {
          throw new IllegalStateException("disk gone");
        }
      }
    };
  }
}
