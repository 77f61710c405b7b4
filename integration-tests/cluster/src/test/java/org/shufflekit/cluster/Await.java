package org.shufflekit.cluster;

import java.time.Duration;
import java.util.concurrent.Callable;

/** Waits for what another process does. */
final class Await {
  /** Only a hang takes this long, even on a busy machine. */
  static final Duration PATIENCE = Duration.ofMinutes(5);

  private Await() {}

  static void until(String what, Callable<Boolean> condition) throws Exception {
    long start = System.nanoTime();
    while (!condition.call()) {
      if (System.nanoTime() - start > PATIENCE.toNanos()) {
        throw new AssertionError("Gave up waiting until " + what);
      }
      Thread.sleep(100);
    }
  }
}
