package org.shufflekit.outputs;

import java.util.Locale;

/** The compressions of {@link RowOutputFormat}. None needs Hadoop's native library. */
public enum Compression {
  /** No compression. */
  NONE,
  /** {@code .gz} text; in Avro, deflate. */
  GZIP,
  /** {@code .deflate} text, or Avro's deflate. */
  DEFLATE,
  /** {@code .bz2} text, or Avro's bzip2. */
  BZIP2,
  /** {@code .snappy} text in Hadoop's framing, or Avro's snappy. */
  SNAPPY,
  /** {@code .zst} text, or Avro's zstandard. */
  ZSTD,
  /** Avro's xz. Text cannot use it. */
  XZ;

  /** The compression with this name, in any letter case, or with this file extension. */
  public static Compression named(String name) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "none", "null" -> NONE;
      case "gzip", "gz" -> GZIP;
      case "deflate" -> DEFLATE;
      case "bzip2", "bz2" -> BZIP2;
      case "snappy" -> SNAPPY;
      case "zstd", "zstandard", "zst" -> ZSTD;
      case "xz" -> XZ;
      default ->
          throw new IllegalArgumentException(
              "Invalid compression: '"
                  + name
                  + "' (expected none, gzip, deflate, bzip2, snappy, zstd or xz)");
    };
  }
}
