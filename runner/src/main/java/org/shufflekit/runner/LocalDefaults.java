package org.shufflekit.runner;

import java.util.OptionalLong;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.shufflekit.runner.internal.NoProcessTree;

/** The settings that make Hadoop's local runner fast. Each gives way to one already chosen. */
final class LocalDefaults {
  private static final String PARALLEL_MAPS = "mapreduce.local.map.tasks.maximum";
  private static final String PARALLEL_REDUCES = "mapreduce.local.reduce.tasks.maximum";

  private LocalDefaults() {}

  static void applyFileSystem(Configuration conf) {
    Defaults.set(conf, "fs.file.impl", PlainLocalFileSystem.class);
    // The cache is keyed by scheme: it would hand us another job's file system, and others ours.
    Defaults.set(conf, "fs.file.impl.disable.cache", true);
    // Splits are no larger than a block, and a local file has no real blocks.
    Defaults.set(conf, "fs.local.block.size", 1 << 30);
    Defaults.set(conf, "io.file.buffer.size", 64 << 10);
  }

  static void applyTasks(Configuration conf, OptionalLong inputBytes) {
    Sizing sizing = Sizing.of(conf);
    Defaults.commitWholeJobs(conf);
    Defaults.set(conf, PARALLEL_MAPS, sizing.parallelTasks());
    Defaults.set(conf, PARALLEL_REDUCES, sizing.parallelTasks());
    Defaults.set(conf, "mapreduce.client.completion.pollinterval", 10);
    Defaults.set(conf, "mapreduce.client.progressmonitor.pollinterval", 50);
    Defaults.set(conf, "mapreduce.task.progress-report.interval", 500);
    Defaults.set(conf, "mapreduce.job.process-tree.class", NoProcessTree.class);
    Defaults.set(conf, "mapreduce.ifile.readahead", false);

    // Without a size to go by, assume an input of a few hundred megabytes.
    long bytes = inputBytes.orElse(sizing.parallelTasks() * (64L << 20));
    int maps = Math.max(1, conf.getInt(PARALLEL_MAPS, 1));
    Defaults.set(conf, FileInputFormat.SPLIT_MAXSIZE, sizing.splitBytes(bytes));
    long split = Math.min(bytes, conf.getLong(FileInputFormat.SPLIT_MAXSIZE, bytes));
    Defaults.set(conf, "mapreduce.task.io.sort.mb", sizing.sortBufferMegabytes(split, maps));
    Defaults.set(conf, "mapreduce.map.sort.spill.percent", 0.95);
    Defaults.set(conf, "mapreduce.task.io.sort.factor", 64);

    // Each reducer would take 70% of the whole heap. Map output is in the page cache anyway, so
    // fetching it into memory only adds a copy.
    int reduces = Math.max(1, conf.getInt(PARALLEL_REDUCES, 1));
    Defaults.set(conf, "mapreduce.reduce.shuffle.input.buffer.percent", 0.25f / reduces);
    Defaults.set(conf, "mapreduce.reduce.shuffle.memory.limit.percent", 0.001);
  }
}
