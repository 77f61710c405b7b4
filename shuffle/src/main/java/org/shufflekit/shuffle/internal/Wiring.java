package org.shufflekit.shuffle.internal;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.jspecify.annotations.Nullable;
import org.shufflekit.shuffle.Joined;

/** Puts a plan on a job, and later checks that it is still there. */
public final class Wiring {
  /** A setting that the shuffle owns, the {@code Job} method that changes it, and our value. */
  private record Owned(String setting, String setter, @Nullable Class<?> value) {}

  private static final List<Owned> OWNED =
      List.of(
          new Owned(
              MRJobConfig.INPUT_FORMAT_CLASS_ATTR, "setInputFormatClass", ShuffleInputFormat.class),
          new Owned(MRJobConfig.MAP_CLASS_ATTR, "setMapperClass", ShuffleMapper.class),
          new Owned(MRJobConfig.REDUCE_CLASS_ATTR, "setReducerClass", ShuffleReducer.class),
          new Owned(MRJobConfig.COMBINE_CLASS_ATTR, "setCombinerClass", null),
          new Owned(
              MRJobConfig.PARTITIONER_CLASS_ATTR, "setPartitionerClass", WireBytes.Router.class),
          new Owned(MRJobConfig.MAP_OUTPUT_KEY_CLASS, "setMapOutputKeyClass", WireBytes.class),
          new Owned(MRJobConfig.MAP_OUTPUT_VALUE_CLASS, "setMapOutputValueClass", WireBytes.class),
          new Owned(MRJobConfig.KEY_COMPARATOR, "setSortComparatorClass", Text.Comparator.class),
          new Owned(MRJobConfig.GROUP_COMPARATOR_CLASS, "setGroupingComparatorClass", null),
          new Owned(
              MRJobConfig.COMBINER_GROUP_COMPARATOR_CLASS,
              "setCombinerKeyGroupingComparatorClass",
              null));

  /** Set if no mapper reads the job's own paths, to tell whether any were added afterwards. */
  private static final String UNREAD_PATHS = "shufflekit.plan.unread-paths";

  private Wiring() {}

  public static void apply(Plan plan, Job job) throws IOException {
    Configuration conf = job.getConfiguration();
    PlanRules.refuse(Plan.isIn(conf), "apply a second Shuffle to one job");
    Adoption.adopt(plan, conf);
    for (int i = 0; i < plan.sources.size(); i++) {
      plan.sources.set(i, plan.sources.get(i).resolve(conf));
    }
    PlanRules.check(plan, conf);
    plan.store(conf);
    if (plan.sources.stream().noneMatch(Source::sharesConfiguration)) {
      conf.setInt(UNREAD_PATHS, pathsHash(conf));
    }
    for (Owned owned : OWNED) {
      if (owned.value() == null) {
        conf.unset(owned.setting());
      } else {
        conf.set(owned.setting(), owned.value().getName());
      }
    }
    if (plan.reducer == null) {
      declareOutput(plan, conf);
    }
  }

  /** A format such as SequenceFile needs the classes of what is written. */
  private static void declareOutput(Plan plan, Configuration conf) {
    Class<?> key = plan.dropKeys ? NullWritable.class : plan.codec.keyClass();
    Class<?> value =
        plan.operation.aggregates()
            ? plan.requireAggregation().resultClass()
            : plan.operation.hasSides() ? Joined.class : plan.sources.get(0).valueClass();
    conf.setIfUnset(MRJobConfig.OUTPUT_KEY_CLASS, key.getName());
    conf.setIfUnset(MRJobConfig.OUTPUT_VALUE_CLASS, value.getName());
  }

  static void checkIntact(Configuration conf) {
    for (Owned owned : OWNED) {
      String found = conf.get(owned.setting());
      PlanRules.refuse(
          !Objects.equals(found, owned.value() == null ? null : owned.value().getName()),
          "run the job: "
              + owned.setter()
              + " was called with "
              + found
              + " after Shuffle's applyTo, which had set "
              + owned.setting());
    }
    PlanRules.refuse(
        conf.getInt(MRJobConfig.NUM_REDUCES, 1) < 1,
        "shuffle with no reducers: setNumReduceTasks must be at least 1");
  }

  /** For the client alone: in a task, the paths are those of its own input. */
  static void checkPathsAreRead(Configuration conf) {
    PlanRules.refuse(
        conf.getInt(UNREAD_PATHS, pathsHash(conf)) != pathsHash(conf),
        "read the input paths that the job was given after applyTo: the Shuffle has its own inputs");
  }

  private static int pathsHash(Configuration conf) {
    return Objects.hashCode(conf.getRaw(FileInputFormat.INPUT_DIR));
  }
}
