package org.shufflekit.inputs.internal.cells;

/** Why a cell is not a value of its type. */
public enum Fault {
  EMPTY("is empty"),
  NOT_A_NUMBER("is not a number"),
  COMMA_IN_NUMBER("is not a number. If it is written like 1.234,5, use --decimal-comma"),
  NOT_A_COMMA_NUMBER("is not a number written like 1.234,5, as --decimal-comma says"),
  NOT_WHOLE("is not a whole number"),
  OUT_OF_RANGE("is outside the range of its type"),
  /** A limit, which stops the job even if bad rows are skipped. */
  TOO_MANY_DIGITS("has too many digits"),
  NOT_A_BOOLEAN("is neither true nor false"),
  NOT_A_TIME("is not a time like 2023-10-01 12:00:00. Give its pattern with --time-format"),
  NOT_IN_PATTERN("is not a time in the pattern of --time-format"),
  NO_SUCH_TIME("is a day or time that does not exist"),
  NOT_A_DATE("is a time of day, not a date");

  private final String phrase;

  Fault(String phrase) {
    this.phrase = phrase;
  }

  /** What follows the value in a message. */
  public String phrase() {
    return phrase;
  }
}
