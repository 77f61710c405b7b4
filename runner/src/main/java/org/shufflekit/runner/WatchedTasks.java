package org.shufflekit.runner;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.internal.ForwardingReader;

/** Stand-ins that run a local job's own classes under its {@link TaskWatch}. */
final class WatchedTasks {
  private WatchedTasks() {}

  static void install(Configuration conf) {
    StandIn.INPUT.install(conf, WatchedInput.class);
    StandIn.MAPPER.install(conf, WatchedMapper.class);
    StandIn.REDUCER.install(conf, WatchedReducer.class);
    StandIn.OUTPUT.install(conf, WatchedOutput.class);
    if (StandIn.COMBINER.isSet(conf)) {
      StandIn.COMBINER.install(conf, WatchedCombiner.class);
    }
  }

  private static void restoreAll(Configuration conf) {
    for (StandIn standIn : StandIn.values()) {
      standIn.restore(conf);
    }
  }

  static final class WatchedMapper<A, B, K, V> extends Mapper<A, B, K, V> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      Configuration conf = context.getConfiguration();
      restoreAll(conf);
      TaskWatch.current()
          .run(() -> StandIn.MAPPER.<Mapper<A, B, K, V>>newOriginal(conf).run(context));
    }
  }

  static final class WatchedCombiner<K, V> extends Reducer<K, V, K, V> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      Configuration conf = context.getConfiguration();
      TaskWatch.current()
          .run(() -> StandIn.COMBINER.<Reducer<K, V, K, V>>newOriginal(conf).run(context));
    }
  }

  static final class WatchedReducer<K, V, A, B> extends Reducer<K, V, A, B> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      Configuration conf = context.getConfiguration();
      restoreAll(conf);
      TaskWatch.current()
          .run(() -> StandIn.REDUCER.<Reducer<K, V, A, B>>newOriginal(conf).run(context));
    }
  }

  static final class WatchedInput<K, V> extends InputFormat<K, V> {
    @Override
    public List<InputSplit> getSplits(JobContext job) throws IOException, InterruptedException {
      return original(job).getSplits(job);
    }

    @Override
    public RecordReader<K, V> createRecordReader(InputSplit split, TaskAttemptContext task)
        throws IOException, InterruptedException {
      // Hadoop has made the mapper by now, but has yet to look up the combiner.
      StandIn.INPUT.restore(task.getConfiguration());
      StandIn.MAPPER.restore(task.getConfiguration());
      StandIn.REDUCER.restore(task.getConfiguration());
      TaskWatch watch = TaskWatch.current();
      return new WatchedReader<>(
          watch.call(() -> original(task).createRecordReader(split, task)), watch);
    }

    private InputFormat<K, V> original(JobContext job) {
      return StandIn.INPUT.newOriginal(job.getConfiguration());
    }
  }

  private static final class WatchedReader<K, V> extends ForwardingReader<K, V> {
    private final TaskWatch watch;

    WatchedReader(RecordReader<K, V> reader, TaskWatch watch) {
      super(reader);
      this.watch = watch;
    }

    @Override
    public void initialize(InputSplit split, TaskAttemptContext task)
        throws IOException, InterruptedException {
      watch.run(() -> reader.initialize(split, task));
    }

    @Override
    public boolean nextKeyValue() throws IOException, InterruptedException {
      watch.checkNotStopped();
      return reader.nextKeyValue();
    }

    @Override
    public void close() throws IOException {
      try {
        reader.close();
      } catch (IOException | RuntimeException e) {
        watch.fail(e);
        throw e;
      }
    }
  }

  static final class WatchedOutput<K, V> extends OutputFormat<K, V> {
    private final TaskWatch watch = TaskWatch.current();
    private @Nullable OutputFormat<K, V> original;

    @Override
    public void checkOutputSpecs(JobContext job) throws IOException, InterruptedException {
      original(job).checkOutputSpecs(job);
    }

    /** The first thing that any task does, so a failed job's remaining tasks end here. */
    @Override
    public OutputCommitter getOutputCommitter(TaskAttemptContext task)
        throws IOException, InterruptedException {
      watch.checkNotStopped();
      return watch.call(() -> original(task).getOutputCommitter(task));
    }

    @Override
    public RecordWriter<K, V> getRecordWriter(TaskAttemptContext task)
        throws IOException, InterruptedException {
      RecordWriter<K, V> writer = watch.call(() -> original(task).getRecordWriter(task));
      return new RecordWriter<>() {
        @Override
        public void write(K key, V value) throws IOException, InterruptedException {
          watch.checkNotStopped();
          writer.write(key, value);
        }

        @Override
        public void close(TaskAttemptContext context) throws IOException, InterruptedException {
          watch.run(() -> writer.close(context));
        }
      };
    }

    private OutputFormat<K, V> original(JobContext job) {
      if (original == null) {
        StandIn.OUTPUT.restore(job.getConfiguration());
        original = StandIn.OUTPUT.<OutputFormat<K, V>>newOriginal(job.getConfiguration());
      }
      return original;
    }
  }
}
