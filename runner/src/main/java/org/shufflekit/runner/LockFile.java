package org.shufflekit.runner;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A lock among threads and processes, which dies with its holder and otherwise leaves no file. */
final class LockFile implements Closeable {
  private static final int POLL_MILLIS = 50;

  /** A process loses its lock when it closes any channel to the file, so it opens only one. */
  private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

  private final Path path;
  private final FileChannel channel;

  private LockFile(Path path, FileChannel channel) {
    this.path = path;
    this.channel = channel;
  }

  /** {@code onWait} runs once, if another holds the lock. */
  static LockFile take(Path path, Runnable onWait) throws IOException, InterruptedException {
    LockFile lock = tryTake(path);
    if (lock == null) {
      onWait.run();
    }
    while (lock == null) {
      Thread.sleep(POLL_MILLIS);
      lock = tryTake(path);
    }
    return lock;
  }

  private static @Nullable LockFile tryTake(Path path) throws IOException {
    if (!OPEN.add(path)) {
      return null;
    }
    FileChannel channel = null;
    boolean held = false;
    try {
      channel = FileChannel.open(path, CREATE, WRITE, NOFOLLOW_LINKS);
      held = channel.tryLock() != null && channel.size() == 0;
      return held ? new LockFile(path, channel) : null;
    } finally {
      if (!held) {
        release(path, channel);
      }
    }
  }

  @Override
  public void close() throws IOException {
    try {
      Files.deleteIfExists(path);
      // Tells one who opened the file just now that it is no longer the lock.
      channel.write(ByteBuffer.allocate(1));
    } finally {
      release(path, channel);
    }
  }

  private static void release(Path path, @Nullable FileChannel channel) throws IOException {
    try {
      if (channel != null) {
        channel.close();
      }
    } finally {
      OPEN.remove(path);
    }
  }
}
