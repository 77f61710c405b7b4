package org.shufflekit.inputs.internal.rows;

/**
 * Why a row is bad.
 *
 * @param column the column at fault, or empty if it is the row as a whole
 * @param value the cell at fault, or empty
 */
public record BadRow(String column, String value, String reason) {
  private static final int SHOWN_CHARS = 100;

  public static BadRow of(String reason) {
    return new BadRow("", "", reason);
  }

  String message() {
    if (column.isEmpty()) {
      return reason;
    }
    return value.isEmpty()
        ? "column " + column + " " + reason
        : "in column " + column + ", " + show(value) + " " + reason;
  }

  /** A value in quotes, short and safe to print on a terminal. */
  static String show(String value) {
    StringBuilder shown = new StringBuilder("\"");
    for (int c : value.codePoints().limit(SHOWN_CHARS).toArray()) {
      boolean unseen = Character.isISOControl(c) || c == '\u00a0';
      shown.append(unseen ? String.format("\\x%02x", c) : Character.toString(c));
    }
    boolean cut = value.codePointCount(0, value.length()) > SHOWN_CHARS;
    return shown.append(cut ? "...\"" : "\"").toString();
  }
}
