package org.shufflekit.inputs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.shufflekit.inputs.internal.LineMapper;
import org.shufflekit.inputs.internal.LineSplit;
import org.shufflekit.inputs.internal.SplitReader;
import org.shufflekit.inputs.internal.files.SplitPlanner;
import org.shufflekit.inputs.internal.rows.TextLineReader;

/**
 * A stricter, faster {@code TextInputFormat}: the key is the line's byte offset, and the value is
 * the line, blank ones included. Bytes that are not valid in the encoding make a bad record, and a
 * line past the limit fails the task.
 */
public final class LineInputFormat extends FileInputFormat<LongWritable, Text> {
  /** Hadoop calls this; jobs call {@link #configure}, or {@code setInputFormatClass}. */
  public LineInputFormat() {}

  /**
   * Makes this the job's input format. Call it after {@code setMapperClass}: that mapper then goes
   * through Hadoop once a chunk instead of once a line, as any mapper does under {@code Shuffle}.
   */
  public static void configure(Job job) {
    job.setInputFormatClass(LineInputFormat.class);
    LineMapper.install(job.getConfiguration());
  }

  @Override
  public List<InputSplit> getSplits(JobContext job) throws IOException {
    List<InputSplit> splits = new ArrayList<>();
    // Mappers written for TextInputFormat expect a FileSplit.
    for (InputSplit split : SplitPlanner.forText(job, /* packByDefault= */ false)) {
      splits.add(split instanceof FileSplit file ? new LineSplit(file) : split);
    }
    return splits;
  }

  @Override
  public RecordReader<LongWritable, Text> createRecordReader(
      InputSplit split, TaskAttemptContext context) {
    RecordReader<LongWritable, Text> reader = new SplitReader<>(TextLineReader::new);
    if (split instanceof LineSplit lines) {
      lines.setReader(reader);
    }
    return reader;
  }
}
