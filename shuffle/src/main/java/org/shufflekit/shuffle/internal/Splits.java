package org.shufflekit.shuffle.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Asks each input's own format for its splits, and numbers them in input order. */
final class Splits {
  /** An origin has 23 bits for the split. */
  private static final int MOST_SPLITS = 1 << 23;

  private Splits() {}

  /** Also notes in the plan what the formats noted in their configurations. */
  static List<ShuffleSplit> of(Plan plan, JobContext job) throws IOException, InterruptedException {
    List<ShuffleSplit> all = new ArrayList<>();
    for (int index = 0; index < plan.sources.size(); index++) {
      Source source = plan.sources.get(index);
      JobContext own = job;
      if (!source.sharesConfiguration()) {
        own = Job.getInstance(job.getConfiguration());
        source.overlay(own.getConfiguration());
      }
      Configuration conf = own.getConfiguration();
      List<InputSplit> splits = new ArrayList<>(source.newFormat(conf).getSplits(own));
      if (plan.keepsInputOrder() && !source.formatName().startsWith("org.shufflekit.inputs.")) {
        sortFiles(splits, own);
      }
      if (!source.sharesConfiguration()) {
        plan.sources.set(index, source.withChanges(job.getConfiguration(), conf));
      }
      for (InputSplit split : splits) {
        all.add(new ShuffleSplit(split, index, all.size(), job.getConfiguration()));
      }
    }
    PlanRules.refuse(
        all.size() > MOST_SPLITS,
        "shuffle more than " + MOST_SPLITS + " splits: raise " + FileInputFormat.SPLIT_MINSIZE);
    return all;
  }

  static long totalLength(List<ShuffleSplit> splits) throws IOException, InterruptedException {
    long total = 0;
    for (ShuffleSplit split : splits) {
      total += split.getLength();
    }
    return total;
  }

  /** Hadoop's formats list a folder in whatever order its file system does. */
  private static void sortFiles(List<InputSplit> splits, JobContext job) throws IOException {
    if (!splits.stream().allMatch(FileSplit.class::isInstance)) {
      return;
    }
    Map<Path, Integer> arguments = new HashMap<>();
    for (Path argument : FileInputFormat.getInputPaths(job)) {
      int place = arguments.size();
      FileStatus[] matches = argument.getFileSystem(job.getConfiguration()).globStatus(argument);
      for (FileStatus match : matches == null ? new FileStatus[0] : matches) {
        arguments.putIfAbsent(match.getPath(), place);
      }
    }
    Comparator<FileSplit> order =
        Comparator.<FileSplit>comparingInt(split -> placeOf(split.getPath(), arguments))
            .thenComparing(split -> split.getPath().toString())
            .thenComparingLong(FileSplit::getStart);
    splits.sort((a, b) -> order.compare((FileSplit) a, (FileSplit) b));
  }

  private static int placeOf(Path file, Map<Path, Integer> arguments) {
    for (Path path = file; path != null; path = path.getParent()) {
      Integer place = arguments.get(path);
      if (place != null) {
        return place;
      }
    }
    return Integer.MAX_VALUE;
  }
}
