package org.shufflekit.outputs;

import java.io.IOException;
import java.util.Locale;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.shufflekit.outputs.internal.AvroSupport;
import org.shufflekit.outputs.internal.OutputCodecs;
import org.shufflekit.outputs.internal.RowEncoder;
import org.shufflekit.outputs.internal.RowFolder;

/**
 * Writes each {@code context.write(key, value)} as one row: the cells of the key, then those of the
 * value, as delimited text or as Avro.
 *
 * <p>{@code NullWritable} has no cells. A {@code CompositeKey}, a Java or Avro record or a {@code
 * List} has one per field. Text, numbers, Hadoop's primitive writables, {@code java.time} values
 * and {@code null} are one cell each. A {@link RawRow} is written as it is.
 *
 * <p>The folder, the committer and the names of files are set as for {@link FileOutputFormat}. This
 * is no subclass of it, because Hadoop then reads the file system's statistics twice for each row.
 *
 * @param <K> the type of the keys
 * @param <V> the type of the values
 */
public final class RowOutputFormat<K, V> extends OutputFormat<K, V> {
  private final RowFolder<K, V> folder = new RowFolder<>();

  /** Hadoop takes a task's committer from its main format. MultipleOutputs never asks for one. */
  private boolean isMain;

  /** Creates the format. Hadoop calls this; a job calls {@link #configure}. */
  public RowOutputFormat() {}

  /** Makes the job write tab-separated text with any number of cells in a row. */
  public static void configure(Job job) {
    job.setOutputFormatClass(RowOutputFormat.class);
  }

  /** Makes the job write rows with the given columns, as text unless {@link #setFormat} differs. */
  public static void configure(Job job, RowSchema schema) {
    configure(job);
    schema.store(job.getConfiguration());
    job.getConfiguration().unset(AvroSupport.RECORD_SCHEMA);
  }

  /**
   * Writes each {@code Text} value of a {@code NullWritable} key as if it were a {@link RawRow}.
   * Rows that are already formatted then go from a mapper to the output with no reducer between.
   */
  public static void setRawValues(Job job) {
    job.getConfiguration().setBoolean(RowEncoder.RAW_VALUES, true);
  }

  /** Chooses text or Avro, by setting {@code shufflekit.output.format}. */
  public static void setFormat(Job job, RowFormat format) {
    job.getConfiguration().set(RowFormat.SETTING, format.name().toLowerCase(Locale.ROOT));
  }

  /** Compresses parts and bins. Hadoop's own settings for output compression work too. */
  public static void setCompression(Job job, Compression compression) {
    OutputCodecs.set(job, compression);
  }

  @Override
  public void checkOutputSpecs(JobContext job) throws IOException {
    // Building the encoder refuses a wrong zone, codec or schema before any task starts.
    RowEncoder unused = RowEncoder.of(job);
    folder.checkOutputSpecs(job);
  }

  @Override
  public OutputCommitter getOutputCommitter(TaskAttemptContext task) throws IOException {
    isMain = true;
    return folder.getOutputCommitter(task);
  }

  @Override
  public RecordWriter<K, V> getRecordWriter(TaskAttemptContext task) throws IOException {
    return isMain ? folder.getMainWriter(task) : folder.getRecordWriter(task);
  }
}
