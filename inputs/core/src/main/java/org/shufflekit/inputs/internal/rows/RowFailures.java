package org.shufflekit.inputs.internal.rows;

import java.io.IOException;
import java.util.regex.Pattern;
import org.shufflekit.inputs.InputException;
import org.shufflekit.inputs.Position;

/** Gives a limit that is met while a row is mapped, such as a key's size, the row's place. */
public final class RowFailures {
  private static final Pattern SETTING = Pattern.compile("(?<![\\w./])shufflekit(\\.[a-z]+)+");

  private RowFailures() {}

  /** Throws the failure again with its place, if it is one of ours that names a setting. */
  public static void locate(Exception failure, Position position) throws IOException {
    String message = failure.getMessage();
    if (position instanceof Place place
        && !(failure instanceof InputException)
        && message != null
        && SETTING.matcher(message).find()) {
      InputException located = place.failure(message);
      // Not the cause, whose message would be shown in place of this one.
      located.addSuppressed(failure);
      throw located;
    }
  }
}
