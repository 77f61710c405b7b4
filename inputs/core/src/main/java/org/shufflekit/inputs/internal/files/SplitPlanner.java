package org.shufflekit.inputs.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.security.TokenCache;
import org.shufflekit.inputs.InputSettings;
import org.shufflekit.inputs.internal.ReadOptions;

/** Cuts large files into splits and packs small ones together, in input order. */
public final class SplitPlanner {
  /** Opening a file costs about as much as reading this many bytes. */
  private static final long OPEN_COST = 16 << 10;

  /** A file that cannot be split is usually compressed, and holds several times its length. */
  private static final int EXPANSION = 4;

  private final JobContext job;
  private final Configuration conf;
  private final boolean pack;
  private final List<InputSplit> splits = new ArrayList<>();
  private final List<FileStatus> packed = new ArrayList<>();
  private long packedCost;

  private SplitPlanner(JobContext job, boolean packByDefault) {
    this.job = job;
    conf = job.getConfiguration();
    pack = ReadOptions.flag(conf, InputSettings.PACK_FILES, packByDefault);
  }

  /** Splits of text, which can be entered midway only if it is uncompressed UTF-8. */
  public static List<InputSplit> forText(JobContext job, boolean packByDefault) throws IOException {
    Configuration conf = job.getConfiguration();
    Decompression decompression = new Decompression(conf);
    boolean utf8 = ReadOptions.of(conf).encoding().equals(UTF_8);
    return new SplitPlanner(job, packByDefault)
        .plan(path -> utf8 && !decompression.isCompressed(path));
  }

  /** Splits of files that can be entered anywhere. */
  public static List<InputSplit> forBlocks(JobContext job) throws IOException {
    return new SplitPlanner(job, true).plan(path -> true);
  }

  private List<InputSplit> plan(Predicate<Path> splittable) throws IOException {
    TokenCache.obtainTokensForNamenodes(
        job.getCredentials(), FileListing.paths(conf).toArray(Path[]::new), conf);
    boolean whole = ReadOptions.flag(conf, InputSettings.WHOLE_FILES, false);
    long least = Math.max(1, FileInputFormat.getMinSplitSize(job));
    long most = FileInputFormat.getMaxSplitSize(job);
    List<FileStatus> files = FileListing.of(conf);
    for (FileStatus file : files) {
      long size = Math.max(least, Math.min(most, Math.max(file.getBlockSize(), 1 << 20)));
      if (!splittable.test(file.getPath())) {
        addWhole(file, file.getLen() * EXPANSION, size);
      } else if (whole || file.getLen() <= size) {
        addWhole(file, file.getLen(), size);
      } else {
        addCut(file, size);
      }
    }
    closePack();
    if (splits.isEmpty()) {
      // An empty folder is read like an empty file: mappers are still set up and cleaned up.
      splits.add(new CombineFileSplit(new Path[0], new long[0]));
    }
    conf.setLong(FileInputFormat.NUM_INPUT_FILES, files.size());
    return splits;
  }

  private void addWhole(FileStatus file, long bytes, long splitSize) throws IOException {
    long cost = bytes + OPEN_COST;
    if (!pack || packedCost + cost > splitSize) {
      closePack();
    }
    packed.add(file);
    packedCost += cost;
  }

  private void addCut(FileStatus file, long splitSize) throws IOException {
    closePack();
    BlockLocation[] blocks = blocks(file);
    int block = 0;
    for (long start = 0; start < file.getLen(); ) {
      long left = file.getLen() - start;
      long length = left - splitSize <= splitSize / 10 ? left : splitSize;
      while (block + 1 < blocks.length && blocks[block + 1].getOffset() <= start) {
        block++;
      }
      splits.add(new FileSplit(file.getPath(), start, length, hosts(blocks, block)));
      start += length;
    }
  }

  private void closePack() throws IOException {
    if (packed.isEmpty()) {
      return;
    }
    FileStatus largest = Collections.max(packed, Comparator.comparingLong(FileStatus::getLen));
    String[] hosts = hosts(blocks(largest), 0);
    splits.add(
        packed.size() == 1
            ? new FileSplit(largest.getPath(), 0, largest.getLen(), hosts)
            : new CombineFileSplit(
                packed.stream().map(FileStatus::getPath).toArray(Path[]::new),
                new long[packed.size()],
                packed.stream().mapToLong(FileStatus::getLen).toArray(),
                hosts));
    packed.clear();
    packedCost = 0;
  }

  private BlockLocation[] blocks(FileStatus file) throws IOException {
    return file.getPath().getFileSystem(conf).getFileBlockLocations(file, 0, file.getLen());
  }

  private static String[] hosts(BlockLocation[] blocks, int block) throws IOException {
    return block < blocks.length ? blocks[block].getHosts() : new String[0];
  }
}
