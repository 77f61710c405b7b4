package org.shufflekit.inputs;

import java.io.IOException;

/** Input that cannot be read. The message is meant for the user, and names the place. */
public class InputException extends IOException {
  private static final long serialVersionUID = 1;

  /** Creates an exception with a message for the user. */
  public InputException(String message) {
    super(message);
  }

  /** Creates an exception with a message for the user, and the fault behind it. */
  public InputException(String message, Throwable cause) {
    super(message, cause);
  }
}
