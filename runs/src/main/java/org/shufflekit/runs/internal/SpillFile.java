package org.shufflekit.runs.internal;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary file of blocks, each after its length. Any number of cursors share one handle. */
final class SpillFile implements Closeable {
  static final int BLOCK_BYTES = 64 << 10;

  private final FileChannel channel;
  private long size;

  SpillFile(Path folder) throws IOException {
    Path file = Files.createTempFile(Files.createDirectories(folder), "shufflekit-", ".spill");
    // On Unix this unlinks the file at once, so even a killed task leaves nothing.
    channel = FileChannel.open(file, READ, WRITE, DELETE_ON_CLOSE);
  }

  long size() {
    return size;
  }

  /** Writes the block and clears it. */
  void append(BlockWriter block) throws IOException {
    write(ByteBuffer.allocate(Integer.BYTES).putInt(0, block.length()));
    write(ByteBuffer.wrap(block.bytes(), 0, block.length()));
    block.clear();
  }

  private void write(ByteBuffer bytes) throws IOException {
    while (bytes.hasRemaining()) {
      size += channel.write(bytes, size);
    }
  }

  /** The records between two earlier values of {@link #size()}. */
  RecordCursor read(long start, long end) {
    return new RecordCursor() {
      private final BlockCursor block = new BlockCursor();
      private long position = start;

      @Override
      public boolean next() throws IOException {
        while (!block.next()) {
          if (position == end) {
            return false;
          }
          int length = fill(ByteBuffer.allocate(Integer.BYTES)).getInt(0);
          fill(ByteBuffer.wrap(block.reset(length), 0, length));
        }
        moveTo(block);
        return true;
      }

      private ByteBuffer fill(ByteBuffer bytes) throws IOException {
        while (bytes.hasRemaining()) {
          int read = channel.read(bytes, position);
          if (read < 0) {
            throw new EOFException("Cannot read spilled records: the file ends at " + position);
          }
          position += read;
        }
        return bytes;
      }
    };
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
