package org.shufflekit.shuffle.internal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.shufflekit.combiners.Aggregation;
import org.shufflekit.keys.KeyCodec;
import org.shufflekit.partitioners.CutPoints;
import org.shufflekit.shuffle.JoinType;

/** All that was asked of a shuffle. The public steps fill it in, and each task loads a copy. */
public final class Plan implements Cloneable {
  static final int UNSET = -1;

  private static final String PREFIX = "shufflekit.plan.";

  public final KeyCodec<?> codec;
  public List<Source> sources = new ArrayList<>();
  public Operation operation = Operation.NONE;
  public JoinType joinType = JoinType.FULL;
  public int groupBy = UNSET;
  public int levelField = UNSET;
  public long limit = UNSET;
  public boolean totalOrder;
  public boolean stable;
  public boolean dropKeys;
  public int @Nullable [] partitionBy;
  public @Nullable CutPoints cuts;
  public @Nullable Aggregation<?, ?> aggregation;
  public @Nullable Class<?> partitioner;
  public @Nullable Class<?> combiner;
  public @Nullable Class<?> reducer;

  public Plan(KeyCodec<?> codec) {
    this.codec = codec;
  }

  /** A plan that the next step, or one job, can adapt to itself. */
  public Plan copy() {
    try {
      Plan copy = (Plan) clone();
      copy.sources = new ArrayList<>(sources);
      return copy;
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }

  int keyFields() {
    return codec.schema().size();
  }

  int groupFields() {
    return groupBy == UNSET ? keyFields() : groupBy;
  }

  /** The fields within which the limit counts. */
  int limitFields() {
    return Math.max(groupBy, 0);
  }

  boolean hasLimit() {
    return limit != UNSET;
  }

  boolean hasOverallLimit() {
    return hasLimit() && limitFields() == 0;
  }

  /**
   * Whether the order of ties shows: in itself, in what a limit keeps, or in whose payload stays.
   */
  boolean keepsInputOrder() {
    return stable || hasLimit() || codec.hasPayload();
  }

  /** Whether nothing after the mappers needs to see a key's records together. */
  boolean mayCutBetweenTies() {
    return operation == Operation.NONE
        && reducer == null
        && combiner == null
        && groupBy == UNSET
        && !hasLimit();
  }

  Aggregation<?, ?> requireAggregation() {
    return requireNonNull(aggregation);
  }

  /** Whether a job's mappers aggregate, so that they write much less than they read. */
  static boolean aggregates(Configuration conf) {
    return conf.getEnum(PREFIX + "operation", Operation.NONE).aggregates();
  }

  static boolean isIn(Configuration conf) {
    return conf.get(PREFIX + "operation") != null;
  }

  void store(Configuration conf) {
    codec.store(conf);
    storeSources(conf);
    conf.setEnum(PREFIX + "operation", operation);
    conf.setEnum(PREFIX + "join", joinType);
    conf.setInt(PREFIX + "group", groupBy);
    conf.setInt(PREFIX + "level", levelField);
    conf.setLong(PREFIX + "limit", limit);
    conf.setBoolean(PREFIX + "total-order", totalOrder);
    conf.setBoolean(PREFIX + "stable", stable);
    conf.setBoolean(PREFIX + "drop-keys", dropKeys);
    conf.setBoolean(PREFIX + "given-cuts", cuts != null);
    if (cuts != null) {
      cuts.store(conf);
    }
    if (aggregation != null) {
      aggregation.store(conf);
    }
    if (partitionBy != null) {
      // Hadoop drops an empty setting, so no fields are a lone comma.
      StringJoiner fields = new StringJoiner(",", "", ",");
      Arrays.stream(partitionBy).forEach(field -> fields.add(Integer.toString(field)));
      conf.set(PREFIX + "partition", fields.toString());
    }
    storeClass(conf, "partitioner", partitioner);
    storeClass(conf, "combiner", combiner);
    storeClass(conf, "reducer", reducer);
  }

  void storeSources(Configuration conf) {
    conf.setInt(PREFIX + "sources", sources.size());
    for (int i = 0; i < sources.size(); i++) {
      sources.get(i).store(conf, sourcePrefix(i));
    }
  }

  private static void storeClass(Configuration conf, String role, @Nullable Class<?> type) {
    if (type != null) {
      conf.set(PREFIX + role, type.getName());
    }
  }

  static Plan load(Configuration conf) {
    Plan plan = new Plan(KeyCodec.load(conf));
    for (int i = 0; i < conf.getInt(PREFIX + "sources", 0); i++) {
      plan.sources.add(loadSource(conf, i));
    }
    plan.operation = conf.getEnum(PREFIX + "operation", plan.operation);
    plan.joinType = conf.getEnum(PREFIX + "join", plan.joinType);
    plan.groupBy = conf.getInt(PREFIX + "group", UNSET);
    plan.levelField = conf.getInt(PREFIX + "level", UNSET);
    plan.limit = conf.getLong(PREFIX + "limit", UNSET);
    plan.totalOrder = conf.getBoolean(PREFIX + "total-order", false);
    plan.stable = conf.getBoolean(PREFIX + "stable", false);
    plan.dropKeys = conf.getBoolean(PREFIX + "drop-keys", false);
    plan.cuts = conf.getBoolean(PREFIX + "given-cuts", false) ? CutPoints.load(conf) : null;
    plan.aggregation = plan.operation.aggregates() ? Aggregation.load(conf) : null;
    plan.partitionBy =
        conf.get(PREFIX + "partition") == null ? null : conf.getInts(PREFIX + "partition");
    plan.partitioner = Classes.named(conf, PREFIX + "partitioner");
    plan.combiner = Classes.named(conf, PREFIX + "combiner");
    plan.reducer = Classes.named(conf, PREFIX + "reducer");
    return plan;
  }

  static Source loadSource(Configuration conf, int index) {
    return Source.load(conf, sourcePrefix(index));
  }

  private static String sourcePrefix(int index) {
    return PREFIX + "source." + index + ".";
  }
}
