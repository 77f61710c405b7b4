package org.shufflekit.inputs.internal.rows;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitter;
import org.shufflekit.inputs.InputException;
import org.shufflekit.inputs.InputSettings;
import org.shufflekit.inputs.Inputs;

/**
 * A task's file of rejected rows: place, column, value, reason and row, separated by tabs. It is in
 * the committer's work folder, so only the attempt that commits leaves one.
 */
final class RejectedRows implements Closeable {
  private final OutputStream out;

  private final Text row = new Text();
  private final RowJoiner entry = new RowJoiner('\t');

  RejectedRows(TaskAttemptContext context) throws IOException {
    Path folder = new Path(workFolder(context), Inputs.REJECTED_FOLDER);
    Path file = new Path(folder, FileOutputFormat.getUniqueFile(context, "rows", ""));
    out =
        new BufferedOutputStream(
            file.getFileSystem(context.getConfiguration()).create(file, false), 64 << 10);
  }

  void add(Place place, BadRow bad) throws IOException {
    for (String fact : List.of(place.describe(), bad.column(), bad.value(), bad.reason())) {
      entry.add(new Text(fact));
    }
    place.copyRow(row);
    entry.add(row);
    entry.finish(row);
    out.write(row.getBytes(), 0, row.getLength());
    out.write('\n');
  }

  @Override
  public void close() throws IOException {
    out.close();
  }

  private static Path workFolder(TaskAttemptContext context) throws IOException {
    if (context instanceof TaskInputOutputContext<?, ?, ?, ?> task
        && task.getOutputCommitter() instanceof PathOutputCommitter committer
        && committer.getWorkPath() != null) {
      return committer.getWorkPath();
    }
    throw new InputException(
        "Cannot keep rejected rows: "
            + InputSettings.BAD_RECORDS
            + "=skip needs a job whose output is a folder");
  }
}
