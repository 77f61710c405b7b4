package org.shufflekit.shuffle;

import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.KeyCodec;
import org.shufflekit.keys.KeySchema;
import org.shufflekit.partitioners.CutPoints;
import org.shufflekit.shuffle.internal.Explanation;
import org.shufflekit.shuffle.internal.Plan;
import org.shufflekit.shuffle.internal.Source;
import org.shufflekit.shuffle.internal.Transport;

/**
 * Wires a job around its key. Start with {@link #on(Class)}, say how keys are grouped and ordered,
 * name the mapper and the reducer, and finish with {@code applyTo(job)}.
 *
 * <p>Set the job's input format first. Its paths, output, number of reducers and all else may be
 * set before or after. A wrong combination is refused with an {@link IllegalArgumentException}, at
 * the latest on submission.
 *
 * <p>A call that leads to the next step leaves its own unchanged, so one step can start several
 * jobs.
 *
 * @param <K> the class of the keys that mappers write
 */
public final class Shuffle<K> {
  /**
   * The setting that chooses how records reach the reducers: {@code blocks} of sorted records, or
   * {@code stock}, one by one. By default blocks are used wherever they pay.
   */
  public static final String PATH = Transport.SETTING;

  private final KeyCodec<K> codec;
  private final Plan plan;

  private Shuffle(KeyCodec<K> codec) {
    this.codec = codec;
    this.plan = new Plan(codec);
  }

  /** Starts a job whose keys are Java records, ordered by their components. */
  public static <K extends Record> Shuffle<K> on(Class<K> keyRecord) {
    return on(KeyCodec.of(keyRecord));
  }

  /** Starts a job whose keys are the {@link CompositeKey}s of a schema. */
  public static Shuffle<CompositeKey> on(KeySchema schema) {
    return on(KeyCodec.of(schema));
  }

  /** Starts a job whose keys are those of any codec, such as an Avro one. */
  public static <K> Shuffle<K> on(KeyCodec<K> codec) {
    return new Shuffle<>(codec);
  }

  /** Describes how a job was wired: its key, grouping, partitioning and path. */
  public static String explain(Job job) {
    return Explanation.of(job.getConfiguration());
  }

  /**
   * Gives the reducer one group for each value of these fields, which must be the key's first. The
   * other fields order each group. By default a group is a whole key.
   */
  public Shuffle<K> groupBy(String... fields) {
    for (int i = 0; i < fields.length; i++) {
      if (codec.schema().indexOf(fields[i]) != i) {
        throw new IllegalArgumentException(
            "Cannot group by %s: these are not the first fields of the key %s"
                .formatted(List.of(fields), codec.schema()));
      }
    }
    plan.groupBy = fields.length;
    return this;
  }

  /** Sends groups that agree in these fields to one reducer. By default that is the whole group. */
  public Shuffle<K> partitionBy(String... fields) {
    plan.partitionBy = Arrays.stream(fields).mapToInt(codec.schema()::indexOf).sorted().toArray();
    return this;
  }

  /**
   * Keeps the key order across all parts of the output. The ranges come from a sample of the
   * mappers' output, so a mapper also runs on some rows before the job, with its output discarded.
   */
  public Shuffle<K> totalOrder() {
    plan.totalOrder = true;
    return this;
  }

  /**
   * Keeps the key order across all parts, each of these keys starting a part with its group. The
   * job needs one more reducer than there are keys, and gets that many.
   */
  public Shuffle<K> totalOrder(List<K> cuts) {
    plan.cuts = CutPoints.ofKeys(codec, cuts);
    return totalOrder();
  }

  /** Keeps equal keys in input order: that of the inputs, then file name, then position. */
  public Shuffle<K> stable() {
    plan.stable = true;
    return this;
  }

  /**
   * Keeps the first records of each group, or of the whole job if there is no {@link #groupBy};
   * that takes one reducer. Mappers drop the rest early. Among equal keys the earliest in the input
   * stay. After {@code aggregate}, it counts keys.
   */
  public Shuffle<K> limit(long records) {
    if (records < 0) {
      throw new IllegalArgumentException("Invalid limit: " + records);
    }
    plan.limit = records;
    return this;
  }

  /**
   * Reads the job's input with a mapper. After {@code MultipleInputs}, this is the mapper of the
   * paths that name none.
   *
   * @param valueClass a {@code Writable}, a Java record, or a class of Hadoop's {@code
   *     io.serializations}
   */
  public <V> MapStep<K, V> map(Class<? extends Mapper<?, ?, K, V>> mapper, Class<V> valueClass) {
    Plan next = plan.copy();
    next.sources.add(Source.ofJob(mapper, valueClass));
    return new MapStep<>(next, valueClass);
  }

  /** Reads the first of several inputs; {@link MapStep#input} adds the others. */
  public <V> MapStep<K, V> input(
      Input input, Class<? extends Mapper<?, ?, K, V>> mapper, Class<V> valueClass) {
    return new MapStep<K, V>(plan.copy(), valueClass).input(input, mapper);
  }

  /** Reads the left side of a join or co-group, which matches whole keys. */
  public <L> LeftStep<K, L> left(
      Input input, Class<? extends Mapper<?, ?, K, L>> mapper, Class<L> valueClass) {
    Plan next = plan.copy();
    next.sources.add(input.readBy(mapper, valueClass));
    return new LeftStep<>(next);
  }
}
