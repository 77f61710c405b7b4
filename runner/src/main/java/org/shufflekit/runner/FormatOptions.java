package org.shufflekit.runner;

import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.ZoneId;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.BadRecords;
import org.shufflekit.inputs.InputSettings;
import org.shufflekit.outputs.Compression;
import org.shufflekit.outputs.RowFormat;
import org.shufflekit.outputs.RowOutputFormat;
import picocli.CommandLine.Option;

/** The options that say how rows are read and written. One not given leaves its setting alone. */
final class FormatOptions {
  @Option(
      names = "--delimiter",
      paramLabel = "C",
      description = "The cell delimiter. Default: as seen in each file.")
  @Nullable String delimiter;

  @Option(names = "--header", description = "The first row is a header.")
  boolean header;

  @Option(names = "--no-header", description = "The first row is data.")
  boolean noHeader;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The input's character set. Default: UTF-8.")
  @Nullable String encoding;

  @Option(
      names = "--time-format",
      paramLabel = "PATTERN",
      description = "How times are spelled, such as 'dd/MM/yyyy HH:mm'.")
  @Nullable String timeFormat;

  @Option(names = "--zone", paramLabel = "ID", description = "The time zone. Default: UTC.")
  @Nullable String zone;

  @Option(names = "--decimal-comma", description = "Read numbers such as 1.234,5.")
  boolean decimalComma;

  @Option(
      names = "--bad-records",
      paramLabel = "fail|skip",
      description = "Stop at a bad row (default), or keep it in OUTPUT/_rejected.")
  @Nullable BadRecords badRecords;

  @Option(names = "--format", paramLabel = "text|avro", description = "The output's format.")
  @Nullable RowFormat format;

  @Option(
      names = "--compress",
      paramLabel = "CODEC",
      description = "Compress the output: gzip, deflate, bzip2, snappy, zstd, or xz for Avro.")
  @Nullable String compression;

  void applyToInput(Configuration conf) {
    if (header && noHeader) {
      throw new IllegalArgumentException("Cannot use both --header and --no-header");
    }
    if (header || noHeader) {
      InputSettings.setHeader(conf, header);
    }
    if (delimiter != null) {
      InputSettings.setDelimiter(conf, InputSettings.parseDelimiter(delimiter));
    }
    if (encoding != null) {
      InputSettings.setEncoding(conf, charset(encoding));
    }
    if (timeFormat != null) {
      InputSettings.setTimeFormat(conf, timeFormat);
    }
    if (zone != null) {
      InputSettings.setZone(conf, zoneId(zone));
    }
    if (decimalComma) {
      InputSettings.setDecimalComma(conf, true);
    }
    if (badRecords != null) {
      InputSettings.setBadRecords(conf, badRecords);
    }
  }

  void applyToOutput(Job job) {
    if (format != null) {
      RowOutputFormat.setFormat(job, format);
    }
    if (compression != null) {
      RowOutputFormat.setCompression(job, Compression.named(compression));
    }
  }

  /** What is printed is plain text, whatever the site's settings or the input's format. */
  void applyToPrintedOutput(Job job) {
    if (format == RowFormat.AVRO || compression != null) {
      throw new IllegalArgumentException(
          "Cannot print Avro or compressed output: name a folder as OUTPUT instead of -");
    }
    RowOutputFormat.setFormat(job, RowFormat.TEXT);
    RowOutputFormat.setCompression(job, Compression.named("none"));
    job.getConfiguration().setBoolean("shufflekit.output.printing", true);
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "Invalid --encoding " + name + ": use a name such as UTF-16, GBK or windows-1252", e);
    }
  }

  private static ZoneId zoneId(String id) {
    try {
      return ZoneId.of(id);
    } catch (DateTimeException e) {
      throw new IllegalArgumentException(
          "Invalid --zone " + id + ": use an ID such as Europe/Paris or +08:00", e);
    }
  }
}
