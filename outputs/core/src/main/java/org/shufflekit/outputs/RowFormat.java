package org.shufflekit.outputs;

import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.shufflekit.outputs.internal.AvroSupport;

/** The kinds of file that {@link RowOutputFormat} writes. */
public enum RowFormat {
  /** Delimited UTF-8 text, quoted as in RFC 4180. */
  TEXT,
  /** Avro container files. Needs {@code shufflekit-outputs-avro} and a schema. */
  AVRO;

  /** The setting that names the format. */
  public static final String SETTING = "shufflekit.output.format";

  /**
   * The format that {@code shufflekit.output.format} names. The default is text, or Avro where rows
   * are Avro records.
   */
  public static RowFormat of(Configuration conf) {
    String name =
        conf.getTrimmed(SETTING, conf.get(AvroSupport.RECORD_SCHEMA) == null ? "text" : "avro");
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "text" -> TEXT;
      case "avro" -> AVRO;
      default ->
          throw new IllegalArgumentException(
              "Invalid " + SETTING + ": '" + name + "' (expected text or avro)");
    };
  }
}
