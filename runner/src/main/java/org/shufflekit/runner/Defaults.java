package org.shufflekit.runner;

import org.apache.hadoop.conf.Configuration;

/** Replaces Hadoop's defaults, and never what a site, a user or a job has set. */
final class Defaults {
  private Defaults() {}

  static void set(Configuration conf, String name, Object value) {
    if (!isChosen(conf, name)) {
      conf.set(name, value instanceof Class<?> type ? type.getName() : value.toString());
    }
  }

  static boolean isChosen(Configuration conf, String name) {
    if (conf.getRaw(name) == null) {
      return false;
    }
    String[] sources = conf.getPropertySources(name);
    return sources == null || !sources[0].matches("(core|hdfs|mapred|yarn)-default\\.xml");
  }

  /** Hadoop's own default, algorithm 2, leaves finished tasks' files behind when a job fails. */
  static void commitWholeJobs(Configuration conf) {
    set(conf, "mapreduce.fileoutputcommitter.algorithm.version", 1);
  }
}
