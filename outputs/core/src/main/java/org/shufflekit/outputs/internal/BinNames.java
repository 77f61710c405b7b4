package org.shufflekit.outputs.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.outputs.OutputException;

/** Gives every bin a path that is safe and its own, and reads such paths back. */
public final class BinNames {
  /** Separates the values in a label. UTF-8 never holds this byte. */
  public static final byte BETWEEN_VALUES = (byte) 0xFF;

  private static final String HIVE_SPECIALS = "\"#%'*/:=?\\{[]^\u007F";
  private static final String HIVE_NULL = "__HIVE_DEFAULT_PARTITION__";
  private static final String EMPTY_NAME = "%";
  private static final String PART = "part";
  // With a hash, a task's suffix, an extension and a checksum file's additions, 255 bytes at most.
  private static final int MAX_FILE_BYTES = 190;
  private static final int MAX_FOLDER_BYTES = 220;
  private static final int MAX_DISPLAY_CHARS = 63;
  private static final int HASH_BYTES = 16;
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private final List<String> columns;

  /**
   * The names of one bin.
   *
   * @param path the base path of its files, relative to the output folder
   * @param display a name for messages, short enough that Hadoop keeps it whole as a counter's
   */
  public record Name(String path, String display) {}

  /** Names folders after the columns; with none, names flat files. */
  public BinNames(List<String> columns) {
    this.columns = columns;
  }

  public void checkValueCount(int count) throws OutputException {
    if (count != Math.max(1, columns.size())) {
      throw new OutputException(
          "Cannot name a bin by "
              + count
              + " values: expected "
              + (columns.isEmpty() ? "one" : "one for each of " + columns));
    }
  }

  public Name of(byte[] label) throws OutputException {
    if (columns.isEmpty()) {
      String file =
          label.length == 0 ? EMPTY_NAME : shorten(visible(escape(label, PART)), MAX_FILE_BYTES);
      return new Name(file, display(file));
    }
    List<byte[]> values = split(label);
    checkValueCount(values.size());
    StringJoiner folders = new StringJoiner("/");
    for (int i = 0; i < values.size(); i++) {
      String column = visible(escape(columns.get(i).getBytes(UTF_8), HIVE_NULL));
      String value = values.get(i).length == 0 ? HIVE_NULL : escape(values.get(i), HIVE_NULL);
      folders.add(shorten(column + "=" + value, MAX_FOLDER_BYTES));
    }
    return new Name(folders + "/" + PART, display(folders.toString()));
  }

  /**
   * The bin that a file belongs to, such as {@code hive-tag} or {@code state=NY/city=Troy}; null
   * for a file of the main output. A name that was shortened stays so.
   *
   * @param file the file's path relative to the output folder
   */
  public static @Nullable String nameOf(String file) {
    int slash = file.lastIndexOf('/');
    if (slash >= 0) {
      return unescape(file.substring(0, slash));
    }
    Matcher name = Pattern.compile("(?s)(.+)-[mr]-\\p{Nd}{5,}(\\.[^-]*)?").matcher(file);
    if (!name.matches() || name.group(1).equals(PART)) {
      return null;
    }
    return name.group(1).equals(EMPTY_NAME) ? "" : unescape(name.group(1));
  }

  /** What comes before a printed row: the bin's whole name, quoted if need be, and a tab. */
  public byte[] printed(byte[] label) {
    ByteSink cell = new ByteSink();
    List<byte[]> values = columns.isEmpty() ? List.of(label) : split(label);
    for (int i = 0; i < values.size(); i++) {
      if (!columns.isEmpty()) {
        cell.write(((i > 0 ? "/" : "") + columns.get(i) + "=").getBytes(UTF_8));
      }
      cell.write(values.get(i));
    }
    new Quoting(new byte[] {'\t'}).apply(cell, 0);
    cell.write('\t');
    return Arrays.copyOf(cell.bytes(), cell.length());
  }

  /** A digest of the text, as hexadecimal digits. */
  static String hash(String text) {
    try {
      return HEX.formatHex(
          MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)), 0, HASH_BYTES);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Shortens a readable name to what Hadoop keeps of a counter's name. */
  static String fitCounter(String name) {
    if (name.length() <= MAX_DISPLAY_CHARS) {
      return name;
    }
    int end = MAX_DISPLAY_CHARS - 17;
    return name.substring(0, Character.isLowSurrogate(name.charAt(end)) ? end - 1 : end)
        + "~"
        + hash(name).substring(0, 16);
  }

  private static String display(String path) {
    return path.equals(EMPTY_NAME) ? "\"\"" : fitCounter(unescape(path));
  }

  private static List<byte[]> split(byte[] label) {
    List<byte[]> values = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= label.length; i++) {
      if (i == label.length || label[i] == BETWEEN_VALUES) {
        values.add(Arrays.copyOfRange(label, start, i));
        start = i + 1;
      }
    }
    return values;
  }

  /**
   * Applies Hive's escapes. A value that spells {@code reserved} has its first byte escaped too.
   */
  private static String escape(byte[] value, String reserved) {
    String text = new String(value, UTF_8);
    boolean validUtf8 = Arrays.equals(text.getBytes(UTF_8), value);
    ByteSink escaped = new ByteSink();
    for (byte b : value) {
      if (b < 0 ? !validUtf8 : (b < ' ' || HIVE_SPECIALS.indexOf(b) >= 0)) {
        NumberText.appendAscii("%" + HEX.toHexDigits(b), escaped);
      } else {
        escaped.write(b);
      }
    }
    return text.equals(reserved)
        ? escapeFirst(text)
        : new String(escaped.bytes(), 0, escaped.length(), UTF_8);
  }

  /** Hadoop's input formats skip names that start with an underscore or a dot. */
  private static String visible(String name) {
    return name.startsWith("_") || name.startsWith(".") ? escapeFirst(name) : name;
  }

  private static String escapeFirst(String name) {
    return "%" + HEX.toHexDigits((byte) name.charAt(0)) + name.substring(1);
  }

  /** The result of shortening is longer than any name left whole, so the two never meet. */
  private static String shorten(String name, int maxBytes) {
    byte[] utf8 = name.getBytes(UTF_8);
    if (utf8.length <= maxBytes) {
      return name;
    }
    int end = maxBytes;
    while ((utf8[end] & 0xC0) == 0x80 || utf8[end - 1] == '%' || utf8[end - 2] == '%') {
      end--;
    }
    return new String(utf8, 0, end, UTF_8) + "~" + hash(name);
  }

  private static String unescape(String name) {
    byte[] bytes = name.getBytes(UTF_8);
    int length = 0;
    for (int i = 0; i < bytes.length; i++) {
      byte b = bytes[i];
      if (b == '%'
          && i + 2 < bytes.length
          && HexFormat.isHexDigit(bytes[i + 1])
          && HexFormat.isHexDigit(bytes[i + 2])) {
        b =
            (byte)
                (HexFormat.fromHexDigit(bytes[i + 1]) << 4 | HexFormat.fromHexDigit(bytes[i + 2]));
        i += 2;
      }
      bytes[length++] = b;
    }
    return new String(bytes, 0, length, UTF_8);
  }
}
