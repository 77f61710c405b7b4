package org.shufflekit.inputs.avro;

import java.io.IOException;
import java.util.List;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.shufflekit.inputs.internal.SplitReader;
import org.shufflekit.inputs.internal.files.SplitPlanner;

/**
 * Avro's {@code AvroKeyInputFormat}, with literal paths, shared tasks for small files, and a
 * failure where a file is cut short. Records are generic, unless {@link AvroJob#setInputKeySchema}
 * gave the schema of a generated class.
 *
 * @param <T> the type of the records
 */
public final class AvroRecordInputFormat<T> extends FileInputFormat<AvroKey<T>, NullWritable> {
  /** Hadoop calls this; jobs pass the class to {@code setInputFormatClass}. */
  public AvroRecordInputFormat() {}

  @Override
  public List<InputSplit> getSplits(JobContext job) throws IOException {
    return SplitPlanner.forBlocks(job);
  }

  @Override
  public RecordReader<AvroKey<T>, NullWritable> createRecordReader(
      InputSplit split, TaskAttemptContext context) {
    return new SplitReader<>(AvroRecordReader<T>::new);
  }
}
