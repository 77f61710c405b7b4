package org.shufflekit.inputs;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.shufflekit.inputs.internal.Layout;
import org.shufflekit.inputs.internal.SplitReader;
import org.shufflekit.inputs.internal.files.SplitPlanner;
import org.shufflekit.inputs.internal.rows.FirstRows;
import org.shufflekit.inputs.internal.rows.TextRowReader;

/** Reads delimited text as typed rows. Splits come in input order, and small files share them. */
public final class RowInputFormat extends FileInputFormat<Position, Row> {
  /** Hadoop calls this; jobs call {@link #configure}. */
  public RowInputFormat() {}

  /** Makes this the job's input format, for rows of a layout. */
  public static void configure(Job job, RowLayout layout) {
    job.setInputFormatClass(RowInputFormat.class);
    FirstRows.configure(job.getConfiguration(), RowInputFormat.class, layout);
  }

  @Override
  public List<InputSplit> getSplits(JobContext job) throws IOException {
    // A job without a layout should fail here, and not in each task.
    Layout.load(job.getConfiguration());
    return SplitPlanner.forText(job, /* packByDefault= */ true);
  }

  @Override
  public RecordReader<Position, Row> createRecordReader(
      InputSplit split, TaskAttemptContext context) {
    return new SplitReader<>(TextRowReader::new);
  }
}
