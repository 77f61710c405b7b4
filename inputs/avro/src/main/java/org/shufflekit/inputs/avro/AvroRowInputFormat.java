package org.shufflekit.inputs.avro;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.shufflekit.inputs.Inputs;
import org.shufflekit.inputs.Position;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.RowLayout;
import org.shufflekit.inputs.internal.Layout;
import org.shufflekit.inputs.internal.SplitReader;
import org.shufflekit.inputs.internal.files.SplitPlanner;
import org.shufflekit.inputs.internal.rows.FirstRows;

/**
 * Reads Avro records as rows, for the same mappers as text. Columns are the record's fields,
 * matched by name in any letter case. A field whose type is not its column's is read through its
 * text.
 */
public final class AvroRowInputFormat extends FileInputFormat<Position, Row> {
  /** Hadoop calls this; jobs call {@link #configure}. */
  public AvroRowInputFormat() {}

  /** Makes this the job's input format. Each file is read under its own schema. */
  public static void configure(Job job, RowLayout layout) {
    job.setInputFormatClass(AvroRowInputFormat.class);
    FirstRows.configure(job.getConfiguration(), AvroRowInputFormat.class, layout);
  }

  /** As the other form, with every file resolved to one schema by Avro's rules. */
  public static void configure(Job job, RowLayout layout, Schema readerSchema) {
    configure(job, layout);
    AvroJob.setInputKeySchema(job, readerSchema);
  }

  /**
   * Whether the job's input is Avro, which its files' names tell by ending in {@code .avro}.
   *
   * @throws IllegalArgumentException if only some of them do
   */
  public static boolean isAvro(Configuration conf) throws IOException {
    Map<Boolean, Path> examples = new HashMap<>();
    for (FileStatus file : Inputs.list(conf)) {
      if (file.getLen() > 0) {
        String name = file.getPath().getName().toLowerCase(Locale.ROOT);
        examples.putIfAbsent(name.endsWith(".avro"), file.getPath());
      }
    }
    if (examples.size() > 1) {
      throw new IllegalArgumentException(
          "Cannot read Avro and text as one input: "
              + examples.get(true)
              + " and "
              + examples.get(false));
    }
    return examples.containsKey(true);
  }

  /** The whole record of a row that this format read. It is refilled for the next row. */
  public static GenericRecord record(Row row) {
    return avro(row).wholeRecord();
  }

  /** The binary encoding of {@link #record}, in a reused text: a compact value for a shuffle. */
  public static Text encoded(Row row) throws IOException {
    return avro(row).encoded();
  }

  private static AvroRow avro(Row row) {
    if (row instanceof AvroRow avro) {
      return avro;
    }
    throw new IllegalArgumentException("Cannot get a record from a row that was not read as Avro");
  }

  @Override
  public List<InputSplit> getSplits(JobContext job) throws IOException {
    // A job without a layout should fail here, and not in each task.
    Layout.load(job.getConfiguration());
    return SplitPlanner.forBlocks(job);
  }

  @Override
  public RecordReader<Position, Row> createRecordReader(
      InputSplit split, TaskAttemptContext context) {
    return new SplitReader<>(AvroRowReader::new);
  }
}
