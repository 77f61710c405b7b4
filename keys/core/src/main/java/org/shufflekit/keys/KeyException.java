package org.shufflekit.keys;

/** A value that a key cannot hold, or bytes that are not a key of the expected schema. */
public final class KeyException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** Creates an exception whose message is fit to show to a user. */
  public KeyException(String message) {
    super(message);
  }

  /** Creates an exception whose message is fit to show to a user, and keeps its cause. */
  public KeyException(String message, Throwable cause) {
    super(message, cause);
  }
}
