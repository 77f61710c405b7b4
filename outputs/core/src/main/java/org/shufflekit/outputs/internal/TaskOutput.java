package org.shufflekit.outputs.internal;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.map.WrappedMapper;
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.NamedClasses;
import org.shufflekit.outputs.OutputCounter;
import org.shufflekit.outputs.RowOutputFormat;

/**
 * A task's output. Where that goes straight to {@link RowOutputFormat}, or from a reducer to {@link
 * TextOutputFormat}, rows are encoded here and Hadoop gets whole buffers; anywhere else they pass
 * through one by one.
 */
public final class TaskOutput {
  private final TaskInputOutputContext<?, ?, @Nullable Object, @Nullable Object> context;
  private final @Nullable RowEncoder encoder;
  private final @Nullable HadoopLines lines;
  private final boolean counts;
  private final ByteSink buffer = new ByteSink();

  /** Starts low, so that the JIT has seen a full buffer before it compiles {@link #write}. */
  private int fullBytes = RowBlock.FULL >> 5;

  private long rows;
  private long countedRows;

  @SuppressWarnings("unchecked") // Hadoop does not check the classes of a task's final output.
  private TaskOutput(TaskInputOutputContext<?, ?, ?, ?> context) {
    this.context = (TaskInputOutputContext<?, ?, @Nullable Object, @Nullable Object>) context;
    this.counts = reachesOutputFormat(context);
    this.encoder =
        counts && formatOf(context) == RowOutputFormat.class ? RowEncoder.of(context) : null;
    boolean reduces = context.getTaskAttemptID().getTaskType() == TaskType.REDUCE;
    this.lines =
        counts && reduces && formatOf(context) == TextOutputFormat.class
            ? new HadoopLines(context.getConfiguration())
            : null;
  }

  public static TaskOutput open(TaskInputOutputContext<?, ?, ?, ?> hadoopContext) {
    return new TaskOutput(hadoopContext);
  }

  public void write(@Nullable Object key, @Nullable Object value)
      throws IOException, InterruptedException {
    if (lines != null) {
      lines.append(key, value, buffer);
    } else if (encoder == null) {
      context.write(key, value);
    } else if (key instanceof RowBlock) {
      // From a TaskOutput stacked on this one, which has counted the rows.
      writeBuffer();
      context.write(key, value);
      return;
    } else {
      encoder.encode(key, value, buffer);
    }
    if (buffer.length() >= fullBytes) {
      writeBuffer();
      fullBytes = Math.min(2 * fullBytes, RowBlock.FULL);
    }
    rows++;
  }

  /** Passes on what is buffered, and adds the new rows to {@code ROWS_WRITTEN}. */
  public void flush() throws IOException, InterruptedException {
    writeBuffer();
    if (counts && rows > countedRows) {
      context.getCounter(OutputCounter.ROWS_WRITTEN).increment(rows - countedRows);
      countedRows = rows;
    }
  }

  /** Whether keys and values become the cells of rows here, so that no other code sees them. */
  public boolean writesCells() {
    return encoder != null;
  }

  public long rows() {
    return rows;
  }

  /**
   * A context whose rows go through this buffer; {@code mapContext} itself if nothing is gained.
   */
  public <A, B, K, V> Mapper<A, B, K, V>.Context wrap(Mapper<A, B, K, V>.Context mapContext) {
    return encoder == null
        ? mapContext
        : new BufferedMapper<A, B, K, V>().new Buffered(mapContext, this);
  }

  /** The job's output format, or the one that {@link LazyOutputFormat} stands for. */
  static Class<?> formatOf(JobContext job) {
    Configuration conf = job.getConfiguration();
    Class<?> format =
        NamedClasses.get(
            conf, MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR, TextOutputFormat.class, OutputFormat.class);
    return format == LazyOutputFormat.class || format == LazyMainFormat.class
        ? NamedClasses.get(
            conf, LazyOutputFormat.OUTPUT_FORMAT, TextOutputFormat.class, OutputFormat.class)
        : format;
  }

  private static boolean reachesOutputFormat(TaskAttemptContext task) {
    Configuration conf = task.getConfiguration();
    // In a chain, what one step writes is the input of the next.
    if (task.getTaskAttemptID().getTaskType() == TaskType.REDUCE) {
      return conf.getInt("mapreduce.chain.reducer.size", 0) == 0;
    }
    return task.getNumReduceTasks() == 0 && conf.getInt("mapreduce.chain.mapper.size", 0) == 0;
  }

  private void writeBuffer() throws IOException, InterruptedException {
    if (buffer.length() > 0) {
      context.write(lines == null ? RowBlock.of(buffer) : lines.asKey(buffer), NullWritable.get());
      buffer.clear();
    }
  }

  private static final class BufferedMapper<A, B, K, V> extends WrappedMapper<A, B, K, V> {
    final class Buffered extends WrappedMapper<A, B, K, V>.Context {
      private final TaskOutput output;

      Buffered(MapContext<A, B, K, V> context, TaskOutput output) {
        super(context);
        this.output = output;
      }

      @Override
      public void write(K key, V value) throws IOException, InterruptedException {
        output.write(key, value);
      }
    }
  }
}
