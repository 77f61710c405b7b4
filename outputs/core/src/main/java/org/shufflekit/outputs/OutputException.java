package org.shufflekit.outputs;

import java.io.IOException;

/** A row or a bin that cannot be written. The message is meant for the user. */
public final class OutputException extends IOException {
  private static final long serialVersionUID = 1;

  /** Creates the exception with a message that names the value and the reason. */
  public OutputException(String message) {
    super(message);
  }

  /** Creates the exception with a message that includes what matters of the cause. */
  public OutputException(String message, Throwable cause) {
    super(message, cause);
  }
}
