package org.shufflekit.outputs.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.shufflekit.outputs.Bins;
import org.shufflekit.outputs.OutputCounter;
import org.shufflekit.runs.internal.TaskResources;

/**
 * Gives bins counters, but never more in the whole job than Hadoop allows.
 *
 * <p>Tasks agree on which bins are counted through a list in the job's temporary folder. It only
 * grows, and a task that leaves a bin out has seen it full, so every counter is a whole job's
 * count.
 */
public final class BinCounters {
  private static final String LIMIT = "shufflekit.bins.counters";
  private static final String RESERVED = "shufflekit.bins.counted";
  private static final int DEFAULT_LIMIT = 64;
  private static final int LEFT_FOR_OTHERS = 56;
  // Where a rename fails if its target exists, whichever process made that.
  private static final Set<String> ATOMIC_SCHEMES = Set.of("hdfs", "viewfs", "webhdfs", "swebhdfs");

  private BinCounters() {}

  public static void reserve(Configuration conf, List<String> bins) {
    TextSetting.set(conf, RESERVED, bins);
  }

  static void publish(TaskInputOutputContext<?, ?, ?, ?> task, List<BinState> bins)
      throws IOException {
    List<BinState> used = new ArrayList<>();
    for (BinState bin : bins) {
      if (bin.rows > 0) {
        used.add(bin);
      }
    }
    Set<String> counted = countedBins(task, used);
    long all = 0;
    long others = 0;
    for (BinState bin : used) {
      all += bin.rows;
      if (counted.contains(bin.name.display())) {
        task.getCounter(Bins.COUNTER_GROUP, bin.name.display()).increment(bin.rows);
      } else {
        others += bin.rows;
      }
    }
    task.getCounter(OutputCounter.ROWS_WRITTEN).increment(all);
    if (others > 0) {
      task.getCounter(OutputCounter.ROWS_IN_OTHER_BINS).increment(others);
    }
  }

  private static Set<String> countedBins(
      TaskInputOutputContext<?, ?, ?, ?> task, List<BinState> bins) throws IOException {
    Configuration conf = task.getConfiguration();
    int hadoopLimit = conf.getInt(MRJobConfig.COUNTERS_MAX_KEY, MRJobConfig.COUNTERS_MAX_DEFAULT);
    int limit = Math.min(conf.getInt(LIMIT, DEFAULT_LIMIT), hadoopLimit - LEFT_FOR_OTHERS);
    Set<String> counted = new HashSet<>();
    for (String bin : TextSetting.get(conf, RESERVED)) {
      if (counted.size() < limit) {
        counted.add(BinNames.fitCounter(bin));
      }
    }
    Path scratch = BinPaths.sharedScratch(task);
    if (scratch != null) {
      FileSystem fs = scratch.getFileSystem(conf);
      if (TaskResources.isLocal(conf) || ATOMIC_SCHEMES.contains(fs.getUri().getScheme())) {
        extend(counted, bins, limit, fs, scratch, task.getTaskAttemptID().toString());
      }
    }
    return counted;
  }

  /** Reads the numbered pages of the shared list, and tries to add the next one if that helps. */
  private static synchronized void extend(
      Set<String> counted,
      List<BinState> bins,
      int limit,
      FileSystem fs,
      Path folder,
      String attempt)
      throws IOException {
    for (int number = 0; ; number++) {
      Set<String> wanted = new LinkedHashSet<>();
      for (int i = 0; i < bins.size() && counted.size() + wanted.size() < limit; i++) {
        if (!counted.contains(bins.get(i).name.display())) {
          wanted.add(bins.get(i).name.display());
        }
      }
      if (wanted.isEmpty()) {
        return;
      }
      Path page = new Path(folder, "counters-" + number);
      if (!fs.exists(page)) {
        Path draft = new Path(folder, attempt + "-" + number);
        try (FSDataOutputStream out = fs.create(draft)) {
          out.writeInt(wanted.size());
          for (String bin : wanted) {
            out.writeUTF(bin);
          }
        }
        // If another task is first, its page is the one read below.
        fs.rename(draft, page);
      }
      try (FSDataInputStream in = fs.open(page)) {
        for (int left = in.readInt(); left > 0; left--) {
          counted.add(in.readUTF());
        }
      }
    }
  }
}
