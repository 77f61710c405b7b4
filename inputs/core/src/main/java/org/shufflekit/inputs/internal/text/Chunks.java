package org.shufflekit.inputs.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.internal.Bytes;
import org.shufflekit.inputs.internal.ReadOptions;
import org.shufflekit.inputs.internal.files.Decompression;
import org.shufflekit.inputs.internal.files.FileSlice;

/**
 * A file's text in a buffer, as UTF-8. Whole lines lie between {@link #position} and {@link
 * #limit}; the last line of the file is given a line end if it has none. Chunks start small and
 * grow.
 */
final class Chunks implements Closeable {
  private static final int FIRST_CHUNK = 16 << 10;
  private static final int LARGEST_CHUNK = 256 << 10;

  byte[] bytes = new byte[Bytes.PADDING];
  int position;
  int limit;

  /** The offset in the text of {@code bytes[0]}. */
  long base;

  private final Configuration conf;
  private final ReadOptions options;
  private final Decompression decompression;
  private @Nullable Source source;
  private int filled;
  private int chunkSize;
  private boolean exhausted;

  private record Source(FileSlice slice, FSDataInputStream file, InputStream text) {}

  Chunks(Configuration conf, ReadOptions options) {
    this.conf = conf;
    this.options = options;
    decompression = new Decompression(conf);
  }

  /** Opens a slice's file at its start. */
  void open(FileSlice slice) throws IOException {
    FSDataInputStream file = slice.open(conf);
    source = new Source(slice, file, file);
    try {
      InputStream text = decompression.open(slice.path(), file);
      if (!options.encoding().equals(UTF_8)) {
        text = new Utf8Stream(text, options.encoding());
      }
      source = new Source(slice, file, text);
    } catch (IOException | RuntimeException e) {
      throw slice.cannotRead(e);
    }
    restartAt(0);
  }

  /** Whether offsets in the text are offsets in the file, so that it can be entered midway. */
  boolean isSeekable() {
    return source().text() == source().file();
  }

  /** Whether the file has been read to its end. */
  boolean isExhausted() {
    return exhausted;
  }

  long filePosition() throws IOException {
    return isSeekable() ? base + position : source().file().getPos();
  }

  void seek(long offset) throws IOException {
    source().file().seek(offset);
    restartAt(offset);
  }

  /** Moves to the first line that starts at or after an offset, or else to {@code giveUp}. */
  void seekLine(long offset, long giveUp) throws IOException {
    seek(offset - 1);
    while (true) {
      read(filled + FIRST_CHUNK);
      if (limit > 0) {
        position = Bytes.nextLine(bytes, Bytes.lineEnd(bytes, 0));
        return;
      }
      // No line ends here, unless with a last CR whose LF is still to come.
      position = Math.max(0, filled - 1);
      limit = position;
      if (exhausted || base + position >= giveUp) {
        return;
      }
      compact();
    }
  }

  /**
   * Drops what precedes the position and adds at least one line. Returns false at the end of the
   * file, or if what follows the position is already longer than a row may be.
   */
  boolean load() throws IOException {
    compact();
    int known = limit;
    while (limit == known) {
      if (exhausted || filled > options.maxLineBytes() + 1) {
        return false;
      }
      read(Math.max(filled + chunkSize, (int) Math.min(2L * filled, options.maxLineBytes())));
      if (!options.sampling()) {
        chunkSize = Math.min(2 * chunkSize, LARGEST_CHUNK);
      }
    }
    return true;
  }

  @Override
  public void close() throws IOException {
    Source open = source;
    source = null;
    if (open != null) {
      open.text().close();
    }
  }

  private void restartAt(long offset) {
    base = offset;
    position = 0;
    limit = 0;
    filled = 0;
    chunkSize = FIRST_CHUNK;
    exhausted = false;
  }

  private void compact() {
    System.arraycopy(bytes, position, bytes, 0, filled - position);
    base += position;
    filled -= position;
    limit -= position;
    position = 0;
  }

  private void read(int target) throws IOException {
    if (bytes.length < target + Bytes.PADDING) {
      // With room for the part of a line that is carried over, or each chunk would need a new
      // array.
      bytes = Arrays.copyOf(bytes, target + FIRST_CHUNK + Bytes.PADDING);
    }
    try {
      filled += source().text().readNBytes(bytes, filled, target - filled);
    } catch (IOException | RuntimeException e) {
      throw source().slice().cannotRead(e);
    }
    exhausted = filled < target;
    if (exhausted && filled > 0 && !Bytes.isLineEnd(bytes[filled - 1])) {
      bytes[filled++] = '\n';
    }
    // A stale LF here would join a last CR.
    bytes[filled] = 0;
    int end = !exhausted && bytes[filled - 1] == '\r' ? filled - 1 : filled;
    while (end > limit && !Bytes.isLineEnd(bytes[end - 1])) {
      end--;
    }
    limit = end;
  }

  private Source source() {
    return Objects.requireNonNull(source, "Cannot read before open()");
  }
}
