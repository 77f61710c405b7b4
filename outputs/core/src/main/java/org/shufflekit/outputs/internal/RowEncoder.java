package org.shufflekit.outputs.internal;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.JobContext;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.outputs.RowFormat;

/**
 * Turns rows into the bytes of one file format. Encoding is apart from writing, so that rows can
 * wait in a buffer or on disk before their file is open. One thread uses an instance at a time.
 */
public interface RowEncoder {
  /** The setting behind {@code RowOutputFormat.setRawValues}. */
  String RAW_VALUES = "shufflekit.output.raw-values";

  /** A new encoder for the job's format, schema and compression. Refuses wrong settings. */
  static RowEncoder of(JobContext job) {
    Configuration conf = job.getConfiguration();
    RowEncoder encoder =
        RowFormat.of(conf) == RowFormat.AVRO || conf.get(AvroSupport.RECORD_SCHEMA) != null
            ? AvroSupport.load().encoder(job)
            : new TextRowEncoder(job);
    return conf.getBoolean(RAW_VALUES, false) ? new RawValueEncoder(encoder) : encoder;
  }

  /** Appends one row, or throws and appends nothing. */
  void encode(@Nullable Object key, @Nullable Object value, ByteSink out) throws IOException;

  /** Appends {@code row} as if it were a {@code RawRow}. */
  void encodeRaw(Text row, ByteSink out) throws IOException;

  /** How the names of files end, with the dot; or empty. */
  String extension();

  /** Starts a file. Each write to the result must hold whole encoded rows. */
  OutputStream open(OutputStream file) throws IOException;
}
