package org.shufflekit.outputs.internal;

import java.io.IOException;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;

/** The lazy form of another format than ours, which fails a task that leaves its bins open. */
final class LazyMainFormat<K, V> extends LazyOutputFormat<K, V> {
  /** Hadoop takes a task's committer from its main format. MultipleOutputs never asks for one. */
  private boolean isMain;

  @Override
  public OutputCommitter getOutputCommitter(TaskAttemptContext task)
      throws IOException, InterruptedException {
    isMain = true;
    return super.getOutputCommitter(task);
  }

  @Override
  public RecordWriter<K, V> getRecordWriter(TaskAttemptContext task)
      throws IOException, InterruptedException {
    RecordWriter<K, V> writer = super.getRecordWriter(task);
    if (!isMain) {
      return writer;
    }
    return new FilterRecordWriter<>(writer) {
      @Override
      public void close(TaskAttemptContext context) throws IOException, InterruptedException {
        super.close(context);
        UnclosedBins.check(task.getConfiguration());
      }
    };
  }
}
