package org.shufflekit.inputs.internal.files;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.jspecify.annotations.Nullable;
import org.shufflekit.outputs.ZstdCodec;

/** Chooses a file's decompressor by its extension. None of the usual ones needs native Hadoop. */
public final class Decompression {
  private static final int BUFFER_BYTES = 64 << 10;

  private final Configuration conf;
  private @Nullable CompressionCodecFactory codecs;

  public Decompression(Configuration conf) {
    this.conf = conf;
  }

  public boolean isCompressed(Path path) {
    return isZstd(path) || hadoopCodec(path) != null;
  }

  /** The file's content, which fails if the file is cut short or damaged. */
  public InputStream open(Path path, InputStream file) throws IOException {
    if (isZstd(path)) {
      return new ZstdCodec().createInputStream(file);
    }
    CompressionCodec codec = hadoopCodec(path);
    if (codec instanceof BZip2Codec) {
      return Bzip2.open(file);
    }
    return codec == null ? file : codec.createInputStream(file);
  }

  private static boolean isZstd(Path path) {
    String name = path.getName().toLowerCase(Locale.ROOT);
    return name.endsWith(".zst") || name.endsWith(".zstd");
  }

  private @Nullable CompressionCodec hadoopCodec(Path path) {
    // Loading the codecs is a good part of a tiny job's time.
    if (path.getName().matches("[^.]*|.*\\.(csv|tsv|txt|log)")) {
      return null;
    }
    if (codecs == null) {
      Configuration buffered = new Configuration(conf);
      buffered.setInt("io.file.buffer.size", BUFFER_BYTES);
      codecs = new CompressionCodecFactory(buffered);
    }
    return codecs.getCodec(path);
  }

  /** Hadoop's own reader searches for block markers, and so passes over damage in silence. */
  private static final class Bzip2 {
    static InputStream open(InputStream file) throws IOException {
      return new BZip2CompressorInputStream(new BufferedInputStream(file, BUFFER_BYTES), true);
    }
  }
}
