package org.shufflekit.runner;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the first failure among a local job's tasks, and stops the others. Hadoop's local runner
 * would run them all to the end, and then tell only its log what went wrong.
 */
final class TaskWatch {
  /** Task threads descend from the thread that submits the job, and so inherit its watch. */
  private static final InheritableThreadLocal<TaskWatch> CURRENT = new InheritableThreadLocal<>();

  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
  private final Set<Thread> running = ConcurrentHashMap.newKeySet();

  interface Call<T> {
    T call() throws IOException, InterruptedException;
  }

  static TaskWatch current() {
    TaskWatch watch = CURRENT.get();
    return watch == null ? new TaskWatch() : watch;
  }

  /** Watches the threads that {@code submission} starts. */
  void over(Step submission) throws IOException, InterruptedException {
    CURRENT.set(this);
    try {
      submission.run();
    } finally {
      CURRENT.remove();
    }
  }

  @Nullable Throwable failure() {
    return failure.get();
  }

  void fail(Throwable cause) {
    failure.compareAndSet(null, cause);
  }

  void stop() {
    fail(new InterruptedException());
    running.forEach(Thread::interrupt);
  }

  void checkNotStopped() throws InterruptedIOException {
    if (failure.get() != null) {
      throw new InterruptedIOException("Stopped, since the job has failed");
    }
  }

  <T> T call(Call<T> call) throws IOException, InterruptedException {
    boolean outermost = running.add(Thread.currentThread());
    try {
      return call.call();
    } catch (IOException | InterruptedException | RuntimeException | Error e) {
      fail(e);
      throw e;
    } finally {
      if (outermost) {
        running.remove(Thread.currentThread());
      }
    }
  }

  void run(Step step) throws IOException, InterruptedException {
    call(
        () -> {
          step.run();
          return this;
        });
  }
}
