package org.shufflekit.runner;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.util.ShutdownHookManager;

/** Turns SIGINT and SIGTERM into an interrupt of the running thread, and lets that clean up. */
final class StopOnSignal implements AutoCloseable {
  private static final int PATIENCE_SECONDS = 15;

  private final Thread runner = Thread.currentThread();
  private final CountDownLatch finished = new CountDownLatch(1);
  private final Runnable lastResort;

  /** {@code lastResort} cleans up if the thread is stuck, as when it writes to a full pipe. */
  StopOnSignal(Runnable lastResort) {
    this.lastResort = lastResort;
  }

  void listen() {
    // Through Hadoop's manager, so as to run before it closes the file systems.
    ShutdownHookManager.get()
        .addShutdownHook(
            this::stop,
            FileSystem.SHUTDOWN_HOOK_PRIORITY + 100,
            4 * PATIENCE_SECONDS,
            TimeUnit.SECONDS);
  }

  private void stop() {
    if (finished.getCount() == 0) {
      return;
    }
    runner.interrupt();
    try {
      if (!finished.await(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
        lastResort.run();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    finished.countDown();
  }
}
