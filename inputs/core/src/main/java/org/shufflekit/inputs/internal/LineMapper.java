package org.shufflekit.inputs.internal;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.util.ReflectionUtils;
import org.shufflekit.keys.internal.NamedClasses;

/** Stands in for a job's mapper of lines, and runs it on a {@link ChunkContext}. */
public final class LineMapper<K, V> extends Mapper<LongWritable, Text, K, V> {
  private static final String ORIGINAL = "shufflekit.input.line.mapper";

  /** Takes the place of the job's mapper, but only once: another stand-in may hold this one. */
  public static void install(Configuration conf) {
    String mapper = conf.get(MRJobConfig.MAP_CLASS_ATTR);
    if (mapper != null && conf.get(ORIGINAL) == null) {
      conf.set(ORIGINAL, mapper);
      conf.set(MRJobConfig.MAP_CLASS_ATTR, LineMapper.class.getName());
    }
  }

  /** Gives the job its own mapper back. */
  public static void remove(Configuration conf) {
    if (LineMapper.class.getName().equals(conf.get(MRJobConfig.MAP_CLASS_ATTR))) {
      conf.set(MRJobConfig.MAP_CLASS_ATTR, conf.get(ORIGINAL));
    }
  }

  @Override
  public void run(Context hadoop) throws IOException, InterruptedException {
    Mapper<LongWritable, Text, K, V> mapper = newOriginal(hadoop.getConfiguration());
    if (hadoop.getInputSplit() instanceof LineSplit split && split.reader != null) {
      // Counted at once, since some mappers take the counter for the line's number.
      Counter lines = hadoop.getCounter(TaskCounter.MAP_INPUT_RECORDS);
      mapper.run(
          new ChunkContext<LongWritable, Text, K, V>(hadoop, split.reader) {
            @Override
            void onUnseenRecord() {
              lines.increment(1);
            }
          });
    } else {
      mapper.run(hadoop);
    }
  }

  @SuppressWarnings("unchecked") // Hadoop never checks a mapper against its format either.
  private Mapper<LongWritable, Text, K, V> newOriginal(Configuration conf) {
    remove(conf); // The mapper may ask its context for its own class.
    return ReflectionUtils.newInstance(
        NamedClasses.get(conf, ORIGINAL, Mapper.class, Mapper.class), conf);
  }
}
