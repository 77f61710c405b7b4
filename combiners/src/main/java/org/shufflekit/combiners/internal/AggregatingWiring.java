package org.shufflekit.combiners.internal;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.util.ReflectionUtils;
import org.shufflekit.combiners.Aggregation;
import org.shufflekit.keys.internal.NamedClasses;

/**
 * Puts the aggregating tasks around a plain job's own mapper and reducer, and finds those again.
 */
public final class AggregatingWiring {
  private static final String MAPPER = "shufflekit.aggregation.mapper";
  private static final String REDUCER = "shufflekit.aggregation.reducer";

  private AggregatingWiring() {}

  public static void install(Job job, Aggregation<?, ?> aggregation) {
    Configuration conf = job.getConfiguration();
    if (conf.get(MAPPER) != null) {
      throw new IllegalArgumentException(
          "Cannot configure a job's aggregation twice: use Aggregations.several");
    }
    String combiner = conf.get(MRJobConfig.COMBINE_CLASS_ATTR);
    if (combiner != null) {
      throw new IllegalArgumentException(
          "Cannot aggregate a job that has the combiner "
              + combiner
              + ": the aggregation replaces it");
    }
    Class<?> valueClass =
        NamedClasses.get(
            conf, MRJobConfig.MAP_OUTPUT_VALUE_CLASS, aggregation.valueClass(), Object.class);
    if (!aggregation.valueClass().isAssignableFrom(valueClass)) {
      throw new IllegalArgumentException(
          "Cannot apply " + aggregation + " to map output values of " + valueClass.getName());
    }
    aggregation.store(conf);
    conf.set(MAPPER, conf.get(MRJobConfig.MAP_CLASS_ATTR, Mapper.class.getName()));
    conf.set(REDUCER, conf.get(MRJobConfig.REDUCE_CLASS_ATTR, Reducer.class.getName()));
    if (conf.get(MRJobConfig.REDUCE_CLASS_ATTR) == null
        && conf.get(MRJobConfig.OUTPUT_VALUE_CLASS) == null) {
      job.setOutputValueClass(aggregation.resultClass());
    }
    job.setMapperClass(AggregatingMapper.class);
    job.setMapOutputValueClass(Partial.class);
    job.setCombinerClass(PartialCombiner.class);
    job.setReducerClass(AggregatingReducer.class);
  }

  /** Fails on a later change that would let partials reach the user's code or the output. */
  static void checkIntact(JobContext context) throws IOException {
    if (context.getNumReduceTasks() == 0) {
      throw new IOException(
          "Cannot aggregate with no reducers: " + MRJobConfig.NUM_REDUCES + " is 0");
    }
    Configuration conf = context.getConfiguration();
    checkUnchanged(conf, MRJobConfig.MAP_OUTPUT_VALUE_CLASS, Partial.class);
    checkUnchanged(conf, MRJobConfig.COMBINE_CLASS_ATTR, PartialCombiner.class);
    checkUnchanged(conf, MRJobConfig.REDUCE_CLASS_ATTR, AggregatingReducer.class);
  }

  @SuppressWarnings("unchecked") // A configuration cannot record type arguments.
  static Mapper<Object, Object, Object, Object> newMapper(Configuration conf) {
    return ReflectionUtils.newInstance(
        NamedClasses.get(conf, MAPPER, Mapper.class, Mapper.class), conf);
  }

  @SuppressWarnings("unchecked") // A configuration cannot record type arguments.
  static Reducer<Object, Object, Object, Object> newReducer(Configuration conf) {
    return ReflectionUtils.newInstance(
        NamedClasses.get(conf, REDUCER, Reducer.class, Reducer.class), conf);
  }

  private static void checkUnchanged(Configuration conf, String setting, Class<?> expected)
      throws IOException {
    if (!expected.getName().equals(conf.get(setting))) {
      throw new IOException(
          "Cannot aggregate: "
              + setting
              + " was changed to "
              + conf.get(setting)
              + " after AggregatingJob.configure");
    }
  }
}
