package org.shufflekit.inputs;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.shufflekit.inputs.internal.SplitReader;
import org.shufflekit.inputs.internal.files.SplitPlanner;
import org.shufflekit.inputs.internal.rows.TextLineReader;

/**
 * A stricter, faster {@code TextInputFormat}: the key is the line's byte offset, and the value is
 * the line, blank ones included. Bytes that are not valid in the encoding make a bad record, and a
 * line past the limit fails the task.
 */
public final class LineInputFormat extends FileInputFormat<LongWritable, Text> {
  /** Hadoop calls this; jobs pass the class to {@code setInputFormatClass}. */
  public LineInputFormat() {}

  @Override
  public List<InputSplit> getSplits(JobContext job) throws IOException {
    // Mappers written for TextInputFormat expect a FileSplit.
    return SplitPlanner.forText(job, /* packByDefault= */ false);
  }

  @Override
  public RecordReader<LongWritable, Text> createRecordReader(
      InputSplit split, TaskAttemptContext context) {
    return new SplitReader<>(TextLineReader::new);
  }
}
