package org.shufflekit.outputs.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.outputs.OutputException;
import org.shufflekit.outputs.RowSchema;

/** Encodes rows as lines of delimited text, in files with an optional header and compression. */
public final class TextRowEncoder implements RowEncoder {
  /** The setting that says the job's files will be printed one after another, and not kept. */
  public static final String PRINTING = "shufflekit.output.printing";

  private final @Nullable RowSchema schema;
  private final boolean header;
  private final List<String> names = new ArrayList<>();
  private final DelimitedCells cells;
  private final @Nullable CompressionCodec codec;

  public TextRowEncoder(JobContext job) {
    schema = RowSchema.load(job.getConfiguration()).orElse(null);
    codec = OutputCodecs.forText(job);
    header = schema != null && schema.hasHeader() && !omitsHeader(job);
    List<byte[]> joiners = new ArrayList<>();
    if (schema != null) {
      for (RowSchema.Column column : schema.columns()) {
        names.add(column.name());
        joiners.add(column.joiner().getBytes(UTF_8));
      }
    }
    cells =
        new DelimitedCells(
            schema == null ? "\t" : schema.delimiter(),
            joiners.toArray(new byte[0][]),
            TextCells.zoneOf(job.getConfiguration()));
  }

  /** The failure of a row that does not have one cell for each of the named columns. */
  public static OutputException wrongCellCount(String count, List<String> columns) {
    return new OutputException(
        "Cannot write a row of " + count + " cells under the columns " + columns);
  }

  @Override
  public void encode(@Nullable Object key, @Nullable Object value, ByteSink out)
      throws IOException {
    int start = out.length();
    try {
      cells.appendRow(key, value, out);
      int count = cells.cellCount();
      if (count == 0) {
        throw new OutputException("Cannot write a row with no cells");
      }
      if (count > 0 && schema != null && count != names.size()) {
        throw wrongCellCount(String.valueOf(count), names);
      }
    } catch (IOException | RuntimeException e) {
      out.setLength(start);
      throw e;
    }
    out.write('\n');
  }

  @Override
  public void encodeRaw(Text row, ByteSink out) {
    out.write(row.getBytes(), 0, row.getLength());
    out.write('\n');
  }

  @Override
  public String extension() {
    return codec == null ? "" : codec.getDefaultExtension();
  }

  @Override
  public OutputStream open(OutputStream file) throws IOException {
    OutputStream out = codec == null ? file : codec.createOutputStream(file);
    if (header) {
      ByteSink row = new ByteSink();
      encode(names, NullWritable.get(), row);
      out.write(row.bytes(), 0, row.length());
    }
    return out;
  }

  /** Printed parts have one header between them. Printed bins, which are lazy, have none. */
  private static boolean omitsHeader(JobContext job) {
    Configuration conf = job.getConfiguration();
    return conf.getBoolean(PRINTING, false)
        && (conf.getBoolean(RowWriter.LAZY, false)
            || (job instanceof TaskAttemptContext task
                && task.getTaskAttemptID().getTaskID().getId() > 0));
  }
}
