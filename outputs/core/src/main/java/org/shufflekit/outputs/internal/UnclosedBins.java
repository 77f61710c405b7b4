package org.shufflekit.outputs.internal;

import org.apache.hadoop.conf.Configuration;
import org.shufflekit.outputs.OutputException;

/** Counts, in a task's own configuration, the {@code Bins} that hold rows and are not closed. */
public final class UnclosedBins {
  private static final String SETTING = "shufflekit.bins.unclosed";

  private UnclosedBins() {}

  static synchronized void add(Configuration conf, int change) {
    conf.setInt(SETTING, conf.getInt(SETTING, 0) + change);
  }

  public static void check(Configuration conf) throws OutputException {
    if (conf.getInt(SETTING, 0) > 0) {
      throw new OutputException(
          "Cannot finish the task while its bins are open: call Bins.close() in cleanup");
    }
  }
}
