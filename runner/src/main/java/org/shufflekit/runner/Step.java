package org.shufflekit.runner;

import java.io.IOException;

/** A {@link Runnable} that may throw what Hadoop's calls do. */
interface Step {
  void run() throws IOException, InterruptedException;
}
