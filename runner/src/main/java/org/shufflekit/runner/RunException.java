package org.shufflekit.runner;

import java.io.IOException;

/** A failure of the runner's own, whose message says more to the user than its cause's. */
final class RunException extends IOException {
  private static final long serialVersionUID = 1L;

  RunException(String message) {
    super(message);
  }

  /** Reads "WHAT: the cause's message". */
  RunException(String what, Throwable cause) {
    super(what + ": " + FailureMessages.of(cause), cause);
  }
}
