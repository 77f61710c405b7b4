package org.shufflekit.runner;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A job that did not succeed. The message is meant for the user; when a local task failed, the
 * cause is what that task threw.
 */
public final class JobFailedException extends IOException {
  private static final long serialVersionUID = 1L;

  JobFailedException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
