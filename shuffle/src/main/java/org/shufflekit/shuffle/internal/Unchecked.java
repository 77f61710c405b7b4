package org.shufflekit.shuffle.internal;

import java.io.IOException;
import java.io.UncheckedIOException;

/** For iterators, which cannot throw what reading does. */
public final class Unchecked {
  /** Something that reads. */
  @FunctionalInterface
  public interface Read<T> {
    T call() throws IOException, InterruptedException;
  }

  private Unchecked() {}

  public static <T> T call(Read<T> read) {
    try {
      return read.call();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new UncheckedIOException(interrupted(e));
    }
  }

  static IOException interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new IOException("The task was interrupted", cause);
  }
}
