package org.shufflekit.inputs.internal;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.jspecify.annotations.Nullable;

/** A split that leads {@link LineMapper} to the task's reader, which Hadoop keeps to itself. */
public final class LineSplit extends FileSplit {
  @Nullable RecordReader<LongWritable, Text> reader;

  /** For Hadoop, which then reads the fields. */
  LineSplit() {}

  public LineSplit(FileSplit split) throws IOException {
    super(split.getPath(), split.getStart(), split.getLength(), split.getLocations());
  }

  public void setReader(RecordReader<LongWritable, Text> reader) {
    this.reader = reader;
  }
}
