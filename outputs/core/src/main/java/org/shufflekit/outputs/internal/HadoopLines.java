package org.shufflekit.outputs.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;

/**
 * Formats records exactly as {@link TextOutputFormat} does, so that it can be given many lines as
 * one key. It costs several locked, checksummed writes for each record that it gets.
 */
final class HadoopLines {
  private final byte[] separator;
  private final Text lines = new Text();

  HadoopLines(Configuration conf) {
    separator = conf.get(TextOutputFormat.SEPARATOR, "\t").getBytes(UTF_8);
  }

  void append(@Nullable Object key, @Nullable Object value, ByteSink out) {
    // Both first, so that a failing toString leaves no part of a line behind.
    Object first = printable(key);
    Object second = printable(value);
    if (first == null && second == null) {
      return;
    }
    appendCell(first, out);
    if (first != null && second != null) {
      out.write(separator);
    }
    appendCell(second, out);
    out.write('\n');
  }

  /** The key under which the format writes these lines. It adds the last line end itself. */
  Text asKey(ByteSink buffer) {
    lines.set(buffer.bytes(), 0, buffer.length() - 1);
    return lines;
  }

  private static @Nullable Object printable(@Nullable Object cell) {
    if (cell == null || cell instanceof NullWritable) {
      return null;
    }
    // A subclass of a number may print itself otherwise.
    boolean needsNoString =
        cell instanceof Text
            || cell.getClass() == LongWritable.class
            || cell.getClass() == IntWritable.class;
    return needsNoString ? cell : cell.toString();
  }

  private static void appendCell(@Nullable Object cell, ByteSink out) {
    if (cell instanceof Text text) {
      out.write(text.getBytes(), 0, text.getLength());
    } else if (cell instanceof LongWritable number) {
      NumberText.appendLong(number.get(), out);
    } else if (cell instanceof IntWritable number) {
      NumberText.appendLong(number.get(), out);
    } else if (cell instanceof String string) {
      out.write(string.getBytes(UTF_8));
    }
  }
}
