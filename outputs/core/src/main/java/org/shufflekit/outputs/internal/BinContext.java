package org.shufflekit.outputs.internal;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.ReduceContext;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.lib.map.WrappedMapper;
import org.apache.hadoop.mapreduce.lib.output.FilterOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.reduce.WrappedReducer;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/**
 * The task as {@link MultipleOutputs} sees it. It gets a copy of the configuration, because it
 * changes the output's name there, and a format that shows us each writer that it creates.
 */
final class BinContext {
  private final BinConfiguration conf;
  private final TaskInputOutputContext<?, ?, ?, ?> taskContext;

  BinContext(TaskInputOutputContext<?, ?, ?, ?> task, Class<?> format) {
    conf = new BinConfiguration(task.getConfiguration(), format);
    conf.setClass(MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR, WatchedFormat.class, OutputFormat.class);
    // MultipleOutputs would count buffers, and without limit.
    conf.setBoolean("mapreduce.multipleoutputs.counters", false);
    conf.setBoolean(RowWriter.LAZY, true);
    taskContext =
        task instanceof MapContext<?, ?, ?, ?> map
            ? wrap(map, conf)
            : wrap((ReduceContext<?, ?, ?, ?>) task, conf);
  }

  Configuration configuration() {
    return conf;
  }

  @SuppressWarnings("unchecked") // MultipleOutputs never calls the context's write.
  TaskInputOutputContext<?, ?, @Nullable Object, @Nullable Object> taskContext() {
    return (TaskInputOutputContext<?, ?, @Nullable Object, @Nullable Object>) taskContext;
  }

  /** A writer of the file with this base name, which its first record creates. */
  RecordWriter<@Nullable Object, @Nullable Object> newWriter(String baseName) {
    // One for each file, since it never lets go of a writer.
    MultipleOutputs<@Nullable Object, @Nullable Object> outputs =
        new MultipleOutputs<>(taskContext());
    return new RecordWriter<>() {
      private @Nullable RecordWriter<?, ?> created;

      @Override
      public void write(@Nullable Object key, @Nullable Object value)
          throws IOException, InterruptedException {
        try {
          outputs.write(key, value, baseName);
        } finally {
          if (created == null) {
            created = conf.newWriter;
            conf.newWriter = null;
          }
        }
      }

      @Override
      public void close(TaskAttemptContext task) throws IOException, InterruptedException {
        if (created != null) {
          created.close(task);
        }
      }
    };
  }

  private static <A, B, K, V> MapContext<A, B, K, V> wrap(
      MapContext<A, B, K, V> task, Configuration conf) {
    return new WrappedMapper<A, B, K, V>().new Context(task) {
      @Override
      public Configuration getConfiguration() {
        return conf;
      }
    };
  }

  private static <A, B, K, V> ReduceContext<A, B, K, V> wrap(
      ReduceContext<A, B, K, V> task, Configuration conf) {
    return new WrappedReducer<A, B, K, V>().new Context(task) {
      @Override
      public Configuration getConfiguration() {
        return conf;
      }
    };
  }

  /** A JobConf, so that Hadoop hands this very object to the format, and not a copy. */
  private static final class BinConfiguration extends JobConf {
    private final Class<?> format;

    private @Nullable RecordWriter<?, ?> newWriter;

    BinConfiguration(Configuration conf, Class<?> format) {
      super(conf);
      this.format = format;
    }

    /** A format may keep one file's state, so each file gets a new one. */
    @SuppressWarnings("unchecked")
    OutputFormat<Object, Object> formatForFile() {
      return (OutputFormat<Object, Object>) ReflectionUtils.newInstance(format, this);
    }
  }

  private static final class WatchedFormat extends FilterOutputFormat<Object, Object> {
    @Override
    public RecordWriter<Object, Object> getRecordWriter(TaskAttemptContext task)
        throws IOException, InterruptedException {
      BinConfiguration conf = (BinConfiguration) task.getConfiguration();
      // Avro's output formats take their file's name from a setting of their own.
      conf.set("avro.mo.config.namedOutput", conf.getRaw("mapreduce.output.basename"));
      RecordWriter<Object, Object> writer = conf.formatForFile().getRecordWriter(task);
      conf.newWriter = writer;
      return writer;
    }
  }
}
