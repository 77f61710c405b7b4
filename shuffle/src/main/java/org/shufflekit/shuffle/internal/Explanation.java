package org.shufflekit.shuffle.internal;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** A plan in words. */
public final class Explanation {
  private final StringBuilder text = new StringBuilder();

  private Explanation() {}

  public static String of(Configuration conf) {
    Explanation lines = new Explanation();
    if (Plan.isIn(conf)) {
      lines.describe(Plan.load(conf), conf);
    } else {
      lines.describeSetters(conf);
    }
    return lines.text.toString();
  }

  private void describeSetters(Configuration conf) {
    String mapper = conf.get(MRJobConfig.MAP_CLASS_ATTR, "none");
    if (conf.getInt(MRJobConfig.NUM_REDUCES, 1) == 0) {
      add("mapper", mapper);
      add("path", "none: the job is map-only");
      return;
    }
    String outputKey = conf.get(MRJobConfig.OUTPUT_KEY_CLASS, LongWritable.class.getName());
    add("key", conf.get(MRJobConfig.MAP_OUTPUT_KEY_CLASS, outputKey));
    add("mapper", mapper);
    add("order", conf.get(MRJobConfig.KEY_COMPARATOR, "the key's own"));
    add("grouping", conf.get(MRJobConfig.GROUP_COMPARATOR_CLASS, "keys that are equal in order"));
    add("partitioning", conf.get(MRJobConfig.PARTITIONER_CLASS_ATTR, "the key's hashCode"));
    if (conf.get(MRJobConfig.COMBINE_CLASS_ATTR) != null) {
      add("combiner", conf.get(MRJobConfig.COMBINE_CLASS_ATTR));
    }
    add("reducer", conf.get(MRJobConfig.REDUCE_CLASS_ATTR, "none"));
    add("path", "stock, wired without Shuffle");
  }

  private void describe(Plan plan, Configuration conf) {
    add("key", plan.codec.schema().toString());
    for (Source source : plan.sources) {
      add("mapper", source.mapper().getName() + ", reading with " + source.formatName());
    }
    add("grouping", names(plan, IntStream.range(0, plan.groupFields())));
    add("partitioning", partitioning(plan));
    add("ties", plan.keepsInputOrder() ? "in input order" : "in any order");
    if (plan.combiner != null) {
      add("combiner", plan.combiner.getName());
    }
    switch (plan.operation) {
      case AGGREGATE -> add("aggregate", plan.requireAggregation().toString());
      case COUNT_DISTINCT ->
          add("distinct", names(plan, IntStream.range(plan.groupFields(), plan.keyFields())));
      case JOIN -> add("join", plan.joinType.name().toLowerCase(Locale.ROOT));
      case CO_GROUP -> add("join", "co-group");
      case NONE -> {}
    }
    if (plan.levelField != Plan.UNSET) {
      add("rollup", names(plan, IntStream.range(0, plan.levelField)));
    }
    if (plan.hasLimit()) {
      add("limit", plan.limit + (plan.hasOverallLimit() ? " overall" : " for each group"));
    }
    add("reducer", plan.reducer == null ? "none" : plan.reducer.getName());
    add(
        "path",
        conf.get(Transport.SETTING, "blocks, unless the input is too large for them to pay"));
  }

  private static String partitioning(Plan plan) {
    if (plan.hasOverallLimit()) {
      return "one reducer";
    } else if (plan.totalOrder) {
      return "total order, by " + (plan.cuts == null ? "sampled" : "given") + " ranges";
    } else if (plan.partitioner != null) {
      return plan.partitioner.getName();
    }
    int[] fields = plan.partitionBy;
    return "hash of "
        + names(
            plan, fields == null ? IntStream.range(0, plan.groupFields()) : IntStream.of(fields));
  }

  private static String names(Plan plan, IntStream fields) {
    return fields
        .mapToObj(field -> plan.codec.schema().fields().get(field).name())
        .collect(Collectors.joining(", ", "(", ")"));
  }

  private void add(String label, String value) {
    text.append("%-14s%s\n".formatted(label + ":", value));
  }
}
