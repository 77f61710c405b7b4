package org.shufflekit.outputs.internal;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.io.compress.SnappyCodec;
import org.apache.hadoop.io.compress.ZStandardCodec;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;
import org.shufflekit.outputs.Compression;
import org.shufflekit.outputs.ZstdCodec;

/** Translates between {@link Compression} and the compression settings of Hadoop and Avro. */
public final class OutputCodecs {
  /** Avro's own setting. It is the only way to name xz, for which Hadoop has no codec. */
  private static final String AVRO_CODEC = "avro.output.codec";

  private OutputCodecs() {}

  public static void set(Job job, Compression compression) {
    Configuration conf = job.getConfiguration();
    conf.unset(AVRO_CODEC);
    FileOutputFormat.setCompressOutput(job, compression != Compression.NONE);
    Class<? extends CompressionCodec> codec = hadoopCodec(compression);
    if (codec != null) {
      FileOutputFormat.setOutputCompressorClass(job, codec);
    } else if (compression == Compression.XZ) {
      conf.set(AVRO_CODEC, "xz");
    }
  }

  /** The codec for the job's text files, or null if they are not compressed. */
  static @Nullable CompressionCodec forText(JobContext job) {
    if (!FileOutputFormat.getCompressOutput(job)) {
      return null;
    }
    if ("xz".equals(job.getConfiguration().get(AVRO_CODEC))) {
      throw new IllegalArgumentException(
          "Cannot compress text with xz: use gzip, bzip2 or zstd, or write Avro");
    }
    return ReflectionUtils.newInstance(configuredCodec(job), job.getConfiguration());
  }

  /** The compression of the job's Avro files. */
  public static Compression forAvro(JobContext job) {
    if (!FileOutputFormat.getCompressOutput(job)) {
      return Compression.NONE;
    }
    String name = job.getConfiguration().getTrimmed(AVRO_CODEC);
    if (name != null) {
      return Compression.named(name);
    }
    Class<?> configured = configuredCodec(job);
    for (Compression compression : Compression.values()) {
      Class<?> codec = hadoopCodec(compression);
      if (codec != null && codec.isAssignableFrom(configured)) {
        return compression;
      }
    }
    throw new IllegalArgumentException(
        "Cannot compress Avro with "
            + configured.getName()
            + ": use deflate, snappy, zstd, bzip2 or xz");
  }

  private static Class<? extends CompressionCodec> configuredCodec(JobContext job) {
    Class<? extends CompressionCodec> codec =
        FileOutputFormat.getOutputCompressorClass(job, GzipCodec.class);
    // Hadoop's zstd codec needs its native library; ours writes the same format.
    return codec == ZStandardCodec.class ? ZstdCodec.class : codec;
  }

  private static @Nullable Class<? extends CompressionCodec> hadoopCodec(Compression compression) {
    return switch (compression) {
      case GZIP -> GzipCodec.class;
      case DEFLATE -> DefaultCodec.class;
      case BZIP2 -> BZip2Codec.class;
      case SNAPPY -> SnappyCodec.class;
      case ZSTD -> ZstdCodec.class;
      case NONE, XZ -> null;
    };
  }
}
