package org.shufflekit.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.FieldType;

/**
 * A column as a user names it: {@code COL[:TYPE]}, and in an order also {@code :desc} and {@code
 * :nulls-first}. A name that would be misread goes in double quotes.
 *
 * @param name a header name, or a position from 1
 * @param type the type that the user gave, if any
 * @param descending whether the order is from greatest to least
 * @param nullsFirst whether nulls come before the other values
 */
public record ColumnChoice(
    String name, @Nullable FieldType type, boolean descending, boolean nullsFirst) {
  /** What a command's help can say about its columns. */
  public static final String HELP =
      "COL is a header name or a position from 1, with an optional :TYPE (string, long, decimal,"
          + " double, boolean, date or timestamp). With positions alone, give --header or"
          + " --no-header.";

  static final List<String> TYPES =
      List.of("string", "long", "decimal", "double", "boolean", "date", "timestamp");

  /** Parses {@code COL[:TYPE]}. */
  public static ColumnChoice parse(String text) {
    ColumnChoice choice = parseWithOrder(text);
    if (choice.descending || choice.nullsFirst) {
      throw new IllegalArgumentException(
          "Invalid column \"" + text + "\": it takes no order here, only a type");
    }
    return choice;
  }

  /** Parses {@code COL[:TYPE],...}. */
  public static List<ColumnChoice> parseList(String text) {
    return split(text, ',').stream().map(ColumnChoice::parse).toList();
  }

  /** Parses {@code COL[:TYPE][:desc][:nulls-first],...}. */
  public static List<ColumnChoice> parseOrder(String text) {
    return split(text, ',').stream().map(ColumnChoice::parseWithOrder).toList();
  }

  /** Splits a text that names columns, at each separator that is outside a quoted name. */
  public static List<String> split(String text, char separator) {
    List<String> items = new ArrayList<>();
    int start = 0;
    boolean quoted = false;
    char previous = ',';
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '"') {
        // As in CSV, a quote inside a bare name is an ordinary character.
        quoted = !quoted && ",=(\"".indexOf(previous) >= 0;
      } else if (c == separator && !quoted) {
        items.add(text.substring(start, i).strip());
        start = i + 1;
      }
      previous = c == ' ' ? previous : c;
    }
    if (quoted) {
      throw new IllegalArgumentException("Invalid columns " + text + ": a quote never closes");
    }
    items.add(text.substring(start).strip());
    return items;
  }

  /** Takes known words off the end, so that any other colon is part of the name. */
  private static ColumnChoice parseWithOrder(String text) {
    String name = text.strip();
    FieldType type = null;
    boolean descending = false;
    boolean nullsFirst = false;
    for (int colon; (colon = name.lastIndexOf(':')) >= 0; name = name.substring(0, colon).strip()) {
      String word = name.substring(colon + 1).strip().toLowerCase(Locale.ROOT);
      if (word.equals("desc")) {
        descending = true;
      } else if (word.equals("nulls-first")) {
        nullsFirst = true;
      } else if (type == null && TYPES.contains(word)) {
        type = FieldType.valueOf(word.toUpperCase(Locale.ROOT));
      } else {
        break;
      }
    }
    if (name.isEmpty()) {
      throw new IllegalArgumentException(
          "Invalid column \"" + text + "\": give a header name, or a position from 1");
    }
    return new ColumnChoice(unquoted(name), type, descending, nullsFirst);
  }

  private static String unquoted(String name) {
    return name.length() >= 2 && name.startsWith("\"") && name.endsWith("\"")
        ? name.substring(1, name.length() - 1).replace("\"\"", "\"")
        : name;
  }
}
