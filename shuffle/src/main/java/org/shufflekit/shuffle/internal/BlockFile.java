package org.shufflekit.shuffle.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRConfig;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.outputs.OutputException;
import org.shufflekit.runs.internal.BlockCursor;
import org.shufflekit.runs.internal.TaskResources;

/**
 * One map task's blocks, where the reducers share its disk. Hadoop then carries only a reference to
 * each block, and is spared a copy into its sort buffer, a spill, a merge and a fetch of them all.
 *
 * <p>A reference is the block's position, length and checksum, then the file's path. The file is
 * opened for each access, so neither a failed task nor a thousand map tasks hold any handle.
 */
final class BlockFile {
  private static final int WRITE_BYTES = 256 << 10;

  private final Path file;
  private final byte[] name;
  private final ByteSink unwritten = new ByteSink();
  private final ByteSink reference = new ByteSink();
  private long written;

  /** The file lies beside Hadoop's own output of this task, and is deleted with it. */
  BlockFile(Configuration task, int splitOrdinal) throws IOException {
    // The name decides which of several local folders is tried first.
    Path place =
        TaskResources.localPath(task.getLocalPath(MRConfig.LOCAL_DIR, "output/" + splitOrdinal));
    // Only its owner can read a temporary file.
    file = Files.createTempFile(place.getParent(), "", ".blocks");
    name = file.toString().getBytes(UTF_8);
  }

  /** Adds a block, and returns its reference, which is valid until the next call. */
  ByteSink append(byte[] block, int length) throws IOException {
    reference.clear();
    reference.writeLong(written + unwritten.length());
    reference.writeInt(length);
    reference.writeInt(checksum(block, length));
    reference.write(name);
    unwritten.write(block, 0, length);
    if (unwritten.length() >= WRITE_BYTES) {
      flush();
    }
    return reference;
  }

  void flush() throws IOException {
    if (unwritten.length() == 0) {
      return;
    }
    try (OutputStream out = new FileOutputStream(file.toFile(), /* append= */ true)) {
      out.write(unwritten.bytes(), 0, unwritten.length());
    } catch (IOException e) {
      throw new OutputException("Cannot write " + file + ": " + e.getMessage(), e);
    }
    written += unwritten.length();
    unwritten.clear();
  }

  /** Starts a cursor on the block that a reference stands for. */
  static void read(byte[] reference, int referenceLength, BlockCursor into) throws IOException {
    ByteBuffer fields = ByteBuffer.wrap(reference, 0, referenceLength);
    long position = fields.getLong();
    int length = fields.getInt();
    int checksum = fields.getInt();
    String path = new String(reference, fields.position(), fields.remaining(), UTF_8);
    byte[] block = into.reset(length);
    try (RandomAccessFile in = new RandomAccessFile(path, "r")) {
      in.seek(position);
      in.readFully(block, 0, length);
    } catch (IOException e) {
      throw new OutputException("Cannot read map output from " + path + ": " + e, e);
    }
    if (checksum(block, length) != checksum) {
      throw new OutputException(
          "Cannot read map output from " + path + ": wrong checksum at byte " + position);
    }
  }

  private static int checksum(byte[] block, int length) {
    CRC32C sum = new CRC32C();
    sum.update(block, 0, length);
    return (int) sum.getValue();
  }
}
