package org.shufflekit.shuffle.internal;

import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.shufflekit.keys.FieldType;
import org.shufflekit.keys.KeyField;

/** The combinations of calls that cannot work. */
final class PlanRules {
  private PlanRules() {}

  static void check(Plan plan, Configuration conf) {
    checkClasses(plan, conf);
    checkPartitioning(plan);
    Operation operation = plan.operation;
    refuse(
        plan.combiner != null && operation != Operation.NONE,
        "use a combiner with " + describe(operation));
    refuse(
        plan.combiner != null && plan.hasLimit(),
        "use a combiner with limit: the result would depend on how often it runs");
    refuse(
        plan.hasLimit() && operation != Operation.NONE && operation != Operation.AGGREGATE,
        "use limit with " + describe(operation));
    refuse(
        operation.hasSides() && plan.groupFields() < plan.keyFields(),
        "use groupBy with " + describe(operation) + ", which matches whole keys");
    refuse(
        operation == Operation.COUNT_DISTINCT && plan.groupFields() == plan.keyFields(),
        "use countDistinct unless groupBy leaves key fields to count");
    refuse(
        operation == Operation.COUNT_DISTINCT && plan.reducer == null && !plan.dropKeys,
        "use countDistinct without a reducer, which picks the group's fields from the key");
    refuse(
        operation == Operation.CO_GROUP && plan.reducer == null, "use coGroup without a reducer");
    refuse(plan.dropKeys && plan.reducer != null, "use dropKeys with a reducer");
    if (plan.levelField != Plan.UNSET) {
      checkRollup(plan.codec.schema().fields(), plan.levelField);
    }
  }

  private static void checkClasses(Plan plan, Configuration conf) {
    for (Source source : plan.sources) {
      Classes.checkInstantiable(source.mapper(), Mapper.class);
      if (plan.operation == Operation.AGGREGATE) {
        Class<?> wanted = plan.requireAggregation().valueClass();
        refuse(
            !wanted.isAssignableFrom(source.valueClass()),
            "aggregate values of " + source.valueClass().getName() + " as " + wanted.getName());
      } else if (!plan.operation.aggregates()) {
        var unused = ValueBytes.of(plan, source, conf);
      }
    }
    if (plan.partitioner != null) {
      Classes.checkInstantiable(plan.partitioner, Partitioner.class);
    }
    for (Class<?> reducer : new Class<?>[] {plan.combiner, plan.reducer}) {
      if (reducer != null) {
        Classes.checkInstantiable(reducer, Reducer.class);
      }
    }
  }

  private static void checkPartitioning(Plan plan) {
    boolean chosen = plan.partitionBy != null || plan.partitioner != null;
    refuse(
        plan.partitionBy != null && plan.partitioner != null,
        "use partitionBy with both fields and a partitioner");
    refuse(chosen && plan.totalOrder, "use partitionBy, or a partitioner, with totalOrder");
    refuse(
        plan.hasOverallLimit() && (chosen || plan.cuts != null),
        "choose partitions under a limit without groupBy, which takes one reducer");
    for (int field : plan.partitionBy == null ? new int[0] : plan.partitionBy) {
      refuse(
          field >= plan.groupFields(),
          "partition by '%s': it is outside the group, so a group would be split among reducers"
              .formatted(plan.codec.schema().fields().get(field).name()));
    }
  }

  private static void checkRollup(List<KeyField> fields, int levelField) {
    KeyField level = fields.get(levelField);
    refuse(
        level.type() != FieldType.INT && level.type() != FieldType.LONG,
        "keep the rollup level in '" + level.name() + "': it is not an integer");
    for (KeyField field : fields.subList(0, levelField)) {
      refuse(!field.nullable(), "roll up '" + field.name() + "': it is not nullable");
    }
  }

  private static String describe(Operation operation) {
    return switch (operation) {
      case NONE -> "map";
      case AGGREGATE -> "aggregate";
      case COUNT_DISTINCT -> "countDistinct";
      case JOIN -> "join";
      case CO_GROUP -> "coGroup";
    };
  }

  static void refuse(boolean wrong, String what) {
    if (wrong) {
      throw new IllegalArgumentException("Cannot " + what);
    }
  }
}
