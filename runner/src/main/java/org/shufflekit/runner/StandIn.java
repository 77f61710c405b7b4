package org.shufflekit.runner;

import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.hadoop.util.ReflectionUtils;
import org.shufflekit.keys.internal.NamedClasses;

/**
 * A place in a job where a class of ours stands in for the job's own. Once Hadoop has made the
 * stand-in, the original's name goes back, so the job's code sees the configuration that it wrote.
 */
enum StandIn {
  INPUT("mapreduce.job.inputformat.class", InputFormat.class, TextInputFormat.class),
  MAPPER("mapreduce.job.map.class", Mapper.class, Mapper.class),
  COMBINER("mapreduce.job.combine.class", Reducer.class, Reducer.class),
  REDUCER("mapreduce.job.reduce.class", Reducer.class, Reducer.class),
  OUTPUT("mapreduce.job.outputformat.class", OutputFormat.class, TextOutputFormat.class);

  private final String setting;
  private final String savedSetting;
  private final Class<?> type;
  private final Class<?> hadoopDefault;

  StandIn(String setting, Class<?> type, Class<?> hadoopDefault) {
    this.setting = setting;
    this.savedSetting = "shufflekit.runner.original." + setting;
    this.type = type;
    this.hadoopDefault = hadoopDefault;
  }

  boolean isSet(Configuration conf) {
    return conf.get(setting) != null;
  }

  void install(Configuration conf, Class<?> standIn) {
    conf.set(savedSetting, conf.get(setting, hadoopDefault.getName()));
    conf.set(setting, standIn.getName());
  }

  void restore(Configuration conf) {
    String original = conf.get(savedSetting);
    if (original != null) {
      conf.set(setting, original);
    }
  }

  /** Restores the original for good. */
  void remove(Configuration conf) {
    restore(conf);
    conf.unset(savedSetting);
  }

  /** The caller names the type arguments, which Hadoop never checks either. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  <T> T newOriginal(Configuration conf) {
    Class<?> original =
        Objects.requireNonNullElse(NamedClasses.find(conf, savedSetting, type), hadoopDefault);
    return (T) ReflectionUtils.newInstance(original, conf);
  }
}
