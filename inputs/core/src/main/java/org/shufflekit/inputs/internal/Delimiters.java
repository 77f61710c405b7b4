package org.shufflekit.inputs.internal;

import java.util.Locale;

/** The spellings of a delimiter. */
public final class Delimiters {
  /** Those that are recognised without being named. */
  public static final String USUAL = ",\t;|";

  private Delimiters() {}

  public static boolean anyUsualIn(String text) {
    return USUAL.chars().anyMatch(delimiter -> text.indexOf(delimiter) >= 0);
  }

  public static char parse(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "tab", "\\t" -> '\t';
      case "space" -> ' ';
      case "comma" -> ',';
      case "semicolon" -> ';';
      case "pipe", "\\|" -> '|';
      default -> {
        if (text.matches("\\\\u\\p{XDigit}{4}")) {
          yield check((char) Integer.parseInt(text.substring(2), 16));
        }
        if (text.length() != 1) {
          throw new IllegalArgumentException(
              "Invalid delimiter \"" + text + "\": give one character, tab or space");
        }
        yield check(text.charAt(0));
      }
    };
  }

  /** A name that {@link #parse} reads, and that XML and trimming leave alone. */
  public static String name(char delimiter) {
    return switch (delimiter) {
      case '\t' -> "tab";
      case ' ' -> "space";
      case ',' -> "comma";
      case ';' -> "semicolon";
      case '|' -> "pipe";
      default ->
          delimiter < ' ' ? String.format("\\u%04x", (int) delimiter) : String.valueOf(delimiter);
    };
  }

  public static char check(char delimiter) {
    if ("\"\r\n".indexOf(delimiter) >= 0 || Character.isSurrogate(delimiter)) {
      throw new IllegalArgumentException(
          "Invalid delimiter " + name(delimiter) + ": it cannot be a quote or a line break");
    }
    return delimiter;
  }
}
