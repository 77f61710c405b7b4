package org.shufflekit.inputs;

/**
 * A split began inside a quoted cell. The job will succeed if it is run again after {@link
 * InputSettings#setWholeFiles}.
 */
public final class QuotedLineBreakException extends InputException {
  private static final long serialVersionUID = 1;

  /** Creates the exception for the file of this name. */
  public QuotedLineBreakException(String file) {
    super(
        "Cannot read "
            + file
            + " in splits, since one begins at a line break inside quotes. Set "
            + InputSettings.WHOLE_FILES
            + "=true to read each file in one task");
  }
}
