package org.shufflekit.outputs;

import com.github.luben.zstd.RecyclingBufferPool;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionInputStream;
import org.apache.hadoop.io.compress.CompressionOutputStream;
import org.apache.hadoop.io.compress.Compressor;
import org.apache.hadoop.io.compress.Decompressor;
import org.jspecify.annotations.Nullable;

/**
 * Zstandard ({@code .zst}) for text files and SequenceFiles, without Hadoop's native library. It
 * writes checksums, and reading fails on a truncated or damaged file.
 *
 * <p>It is not registered with Hadoop, whose own codec has the same extension. To read with
 * Hadoop's input formats, add it to {@code io.compression.codecs}.
 */
public final class ZstdCodec implements CompressionCodec {
  /** Creates the codec. */
  public ZstdCodec() {}

  @Override
  public String getDefaultExtension() {
    return ".zst";
  }

  @Override
  public CompressionOutputStream createOutputStream(OutputStream out) {
    return new FrameWriter(out);
  }

  @Override
  public CompressionOutputStream createOutputStream(OutputStream out, @Nullable Compressor unused) {
    return createOutputStream(out);
  }

  @Override
  public CompressionInputStream createInputStream(InputStream in) throws IOException {
    return new FrameReader(in);
  }

  @Override
  public CompressionInputStream createInputStream(InputStream in, @Nullable Decompressor unused)
      throws IOException {
    return createInputStream(in);
  }

  // The streams own their native state, so there is nothing for Hadoop to pool.

  @Override
  public Class<? extends Compressor> getCompressorType() {
    return Compressor.class;
  }

  @Override
  public @Nullable Compressor createCompressor() {
    return null;
  }

  @Override
  public Class<? extends Decompressor> getDecompressorType() {
    return Decompressor.class;
  }

  @Override
  public @Nullable Decompressor createDecompressor() {
    return null;
  }

  /** Writes one frame between each reset and finish, as SequenceFile does for each block. */
  private static final class FrameWriter extends CompressionOutputStream {
    private @Nullable OutputStream frame;
    private boolean finished;

    FrameWriter(OutputStream out) {
      super(out);
    }

    @Override
    public void write(int b) throws IOException {
      frame().write(b);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      frame().write(bytes, offset, length);
    }

    @Override
    public void finish() throws IOException {
      if (!finished) {
        OutputStream last = frame();
        frame = null;
        finished = true;
        last.close();
      }
    }

    @Override
    public void resetState() {
      finished = false;
    }

    private OutputStream frame() throws IOException {
      if (frame == null) {
        OutputStream unclosed =
            new FilterOutputStream(out) {
              @Override
              public void write(byte[] bytes, int offset, int length) throws IOException {
                this.out.write(bytes, offset, length);
              }

              @Override
              public void close() {}
            };
        frame =
            new ZstdOutputStreamNoFinalizer(unclosed, RecyclingBufferPool.INSTANCE)
                .setChecksum(true);
        finished = false;
      }
      return frame;
    }
  }

  /**
   * zstd-jni misses a frame that is cut short if the frame before it ended in the same read. A last
   * read of one byte leaves no room for that.
   */
  private static final class LastByteAlone extends PushbackInputStream {
    LastByteAlone(InputStream file) {
      super(file);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      int count = super.read(bytes, offset, length);
      if (count > 1) {
        unread(bytes[offset + --count]);
      }
      return count;
    }

    /** The codec's stream closes the file; a reset must not. */
    @Override
    public void close() {}
  }

  private static final class FrameReader extends CompressionInputStream {
    private @Nullable InputStream frames;

    FrameReader(InputStream in) throws IOException {
      super(in);
    }

    @Override
    public int read() throws IOException {
      return frames().read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      return frames().read(bytes, offset, length);
    }

    @Override
    public void resetState() throws IOException {
      if (frames != null) {
        frames.close();
        frames = null;
      }
    }

    @Override
    public void close() throws IOException {
      resetState();
      super.close();
    }

    private InputStream frames() throws IOException {
      if (frames == null) {
        frames =
            new ZstdInputStreamNoFinalizer(new LastByteAlone(in), RecyclingBufferPool.INSTANCE);
      }
      return frames;
    }
  }
}
