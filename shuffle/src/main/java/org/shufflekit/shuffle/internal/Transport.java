package org.shufflekit.shuffle.internal;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.shufflekit.runs.internal.TaskResources;

/**
 * How records travel through Hadoop: chosen once at submission, when the splits are known.
 *
 * @param blockShareBytes how much of each reducer's memory one map task's open blocks may take
 * @param byReference whether blocks stay in a {@link BlockFile}, and Hadoop carries their places
 * @param firstRunBytes what a map task's first runs should buffer, if it has the memory
 */
public record Transport(
    boolean blocks, long blockShareBytes, boolean byReference, long firstRunBytes) {
  public static final String SETTING = "shufflekit.shuffle";

  /** Lowers the map side's buffers: the sorted run, and the aggregation table. */
  static final String BUFFER_BYTES = "shufflekit.shuffle.buffer.bytes";

  private static final String CHOSEN_BLOCKS = "shufflekit.plan.blocks";
  private static final String CHOSEN_SHARE = "shufflekit.plan.block-share";
  private static final String CHOSEN_REFERENCES = "shufflekit.plan.by-reference";
  private static final String CHOSEN_FIRST_RUN = "shufflekit.plan.first-run";
  private static final Pattern MAX_HEAP =
      Pattern.compile(".*-Xmx(\\d+[kKmMgGtT]?)\\b.*", Pattern.DOTALL);
  private static final long LARGEST_RUN_BYTES = 64 << 20;
  private static final long LARGEST_TABLE_BYTES = 256 << 20;

  /** Hadoop's sort buffer, when it holds only references. Each map task allocates all of it. */
  private static final int REFERENCE_BUFFER_MB = 4;

  /** Below this, a block holds too few records to save anything. */
  private static final int SMALLEST_USEFUL_BLOCK = 1 << 10;

  /**
   * Buffer bytes for each byte of input, on short rows: a key beside each, and the sort's arrays.
   */
  private static final int BUFFERED_PER_INPUT_BYTE = 3;

  /** Decides for a job of so many map tasks and input bytes. */
  public static Transport choose(Configuration conf, long maps, long inputBytes) {
    String asked = conf.getTrimmed(SETTING, "auto");
    if (!List.of("auto", "blocks", "stock").contains(asked)) {
      throw new IllegalArgumentException(
          "Invalid " + SETTING + ": " + asked + "; use blocks or stock");
    }
    long share = reducerBudget(conf) / Math.max(maps, 1);
    long bufferedPerMap = inputBytes / Math.max(maps, 1) * BUFFERED_PER_INPUT_BYTE;
    long runsPerMap = 1 + bufferedPerMap / runBytes(conf, taskHeap(conf, "map"));
    boolean pays = share / runsPerMap >= SMALLEST_USEFUL_BLOCK;
    boolean blocks = asked.equals("auto") ? pays : asked.equals("blocks");
    boolean byReference = blocks && allowsReferences(conf);
    // Where Hadoop carries the blocks, their size matters more than that of the sort.
    long firstRun =
        byReference
            ? RunSizing.firstBytes(bufferedPerMap * maps, conf.getInt(MRJobConfig.NUM_REDUCES, 1))
            : LARGEST_RUN_BYTES;
    return new Transport(blocks, share, byReference, firstRun);
  }

  /** Whether a job is expected to hand Hadoop far fewer bytes than its mappers read. */
  public static boolean hasSmallMapOutput(Configuration conf) {
    return Plan.aggregates(conf)
        || (Plan.isIn(conf) && !"stock".equals(conf.getTrimmed(SETTING)) && allowsReferences(conf));
  }

  /** What is to be compressed or encrypted has to pass through Hadoop. */
  private static boolean allowsReferences(Configuration conf) {
    return TaskResources.isLocal(conf)
        && !conf.getBoolean(MRJobConfig.MAP_OUTPUT_COMPRESS, false)
        && !conf.getBoolean(MRJobConfig.MR_ENCRYPTED_INTERMEDIATE_DATA, false);
  }

  /** Half of what Hadoop's shuffle buffer leaves free; the other half is the user's reducer's. */
  public static long reducerBudget(Configuration conf) {
    float hadoops = conf.getFloat(MRJobConfig.SHUFFLE_INPUT_BUFFER_PERCENT, 0.7f);
    return (long) (taskHeap(conf, "reduce") * Math.max(0.05, 1 - hadoops) / 2);
  }

  /** The memory for one run, in a task that has this much heap to spare. */
  public static int runBytes(Configuration conf, long heapBytes) {
    return (int) buffer(conf, Math.min(heapBytes / 4, LARGEST_RUN_BYTES));
  }

  static long tableBytes(Configuration conf, long heapBytes) {
    return buffer(conf, Math.min(heapBytes / 4, LARGEST_TABLE_BYTES));
  }

  private static long buffer(Configuration conf, long usual) {
    return Math.max(1, Math.min(usual, conf.getLongBytes(BUFFER_BYTES, usual)));
  }

  /** The heap that a task of this kind will get, worked out as Hadoop does. */
  private static long taskHeap(Configuration conf, String kind) {
    if (TaskResources.isLocal(conf)) {
      return TaskResources.heapShare(conf);
    }
    String options =
        conf.get("mapreduce." + kind + ".java.opts", conf.get("mapred.child.java.opts", ""));
    Matcher explicit = MAX_HEAP.matcher(options);
    if (explicit.matches()) {
      return org.apache.hadoop.util.StringUtils.TraditionalBinaryPrefix.string2long(
          explicit.group(1));
    }
    long megabytes = conf.getLong("mapreduce." + kind + ".memory.mb", -1);
    float ratio = conf.getFloat(MRJobConfig.HEAP_MEMORY_MB_RATIO, 0.8f);
    return (long) ((megabytes > 0 ? megabytes : 1024) * ratio) << 20;
  }

  void store(Configuration conf) {
    conf.setBoolean(CHOSEN_BLOCKS, blocks);
    conf.setLong(CHOSEN_SHARE, blockShareBytes);
    conf.setBoolean(CHOSEN_REFERENCES, byReference);
    conf.setLong(CHOSEN_FIRST_RUN, firstRunBytes);
    if (byReference && conf.getInt(MRJobConfig.IO_SORT_MB, 100) > REFERENCE_BUFFER_MB) {
      conf.setInt(MRJobConfig.IO_SORT_MB, REFERENCE_BUFFER_MB);
    }
  }

  static Transport load(Configuration conf) {
    return new Transport(
        conf.getBoolean(CHOSEN_BLOCKS, false),
        conf.getLong(CHOSEN_SHARE, 0),
        conf.getBoolean(CHOSEN_REFERENCES, false),
        conf.getLong(CHOSEN_FIRST_RUN, LARGEST_RUN_BYTES));
  }
}
