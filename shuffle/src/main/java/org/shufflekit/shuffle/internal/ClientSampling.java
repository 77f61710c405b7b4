package org.shufflekit.shuffle.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.StatusReporter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.task.MapContextImpl;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** Samples pieces at the client, under contexts whose counters and side outputs go nowhere. */
final class ClientSampling {
  private ClientSampling() {}

  static List<PieceSample> run(Job scratch, List<ShuffleSplit> pieces)
      throws IOException, InterruptedException {
    List<PieceSample> samples = new ArrayList<>();
    Configuration conf = scratch.getConfiguration();
    int source = -1;
    for (ShuffleSplit piece : pieces) {
      if (piece.source != source) {
        // A reader lays its input's settings over the configuration.
        conf = Job.getInstance(scratch.getConfiguration()).getConfiguration();
        source = piece.source;
      }
      samples.add(sample(piece, conf));
    }
    return samples;
  }

  /**
   * Hadoop marks its contexts private, yet offers no other way to run a reader; its own sampler
   * does this.
   */
  private static <A, B> PieceSample sample(ShuffleSplit piece, Configuration conf)
      throws IOException, InterruptedException {
    TaskAttemptID id =
        new TaskAttemptID("sample", 0, org.apache.hadoop.mapreduce.TaskType.MAP, piece.ordinal, 0);
    StatusReporter reporter = new Unreported();
    TaskAttemptContext attempt = new TaskAttemptContextImpl(conf, id, reporter);
    FileOutputCommitter committer =
        new FileOutputCommitter(FileOutputFormat.getOutputPath(attempt), attempt);
    try (RecordReader<A, B> reader =
        new ShuffleInputFormat<A, B>().createRecordReader(piece, attempt)) {
      MapContext<A, B, ?, ?> task =
          new MapContextImpl<>(conf, id, reader, null, committer, reporter, piece);
      reader.initialize(piece, task);
      return PieceSample.take(task);
    } catch (IOException e) {
      // The job itself reads this piece too, and says better what is wrong with it.
      return new PieceSample();
    }
  }

  private static final class Unreported extends StatusReporter {
    private final Counter counter = new Counters().findCounter("sample", "ignored");

    @Override
    public Counter getCounter(Enum<?> name) {
      return counter;
    }

    @Override
    public Counter getCounter(String group, String name) {
      return counter;
    }

    @Override
    public void progress() {}

    @Override
    public float getProgress() {
      return 0;
    }

    @Override
    public void setStatus(String status) {}
  }
}
