package org.shufflekit.inputs.internal;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.shufflekit.inputs.RowLayout;
import org.shufflekit.keys.FieldType;

/**
 * What lies behind a {@link RowLayout}.
 *
 * @param fields the names of the columns that files are expected to have
 * @param columns those of them that the mapper reads, in its order
 * @param delimiter the delimiter of a table's first file
 */
public record Layout(Form form, List<String> fields, List<Column> columns, char delimiter) {
  private static final String SETTING = "shufflekit.input.layout";

  /** How a line divides into cells, and how cells are matched to fields. */
  public enum Form {
    DELIMITED,
    /** Like the first file of a table, which has a header. */
    NAMED_TABLE,
    /** Like the first file of a table, which has no header. */
    NUMBERED_TABLE,
    BLANKS,
    NUMBERS,
    LINES
  }

  /** A column that the mapper reads. */
  public record Column(int field, FieldType type, boolean optional) {}

  public Layout {
    fields = List.copyOf(fields);
    columns = List.copyOf(columns);
  }

  public boolean isTable() {
    return form == Form.NAMED_TABLE || form == Form.NUMBERED_TABLE;
  }

  /** Whether a row may have more cells than there are fields. */
  public boolean isOpenEnded() {
    return form == Form.BLANKS || form == Form.NUMBERS;
  }

  /** Whether some column is not text, so that a header does not pass for a row. */
  public boolean isTyped() {
    return columns.stream().anyMatch(column -> column.type() != FieldType.STRING);
  }

  public String columnName(int column) {
    return fields.get(columns.get(form == Form.NUMBERS ? 0 : column).field());
  }

  /** The index of a name, in the same letter case if it is there, else in any; or -1. */
  public static int indexOf(List<String> names, String name) {
    int index = names.indexOf(name);
    for (int i = 0; index < 0 && i < names.size(); i++) {
      if (names.get(i).equalsIgnoreCase(name)) {
        index = i;
      }
    }
    return index;
  }

  /** Whether {@link #indexOf} had more than one name to choose from. */
  public static boolean isAmbiguous(List<String> names, String name) {
    int exact = Collections.frequency(names, name);
    return exact > 1 || (exact == 0 && names.stream().filter(name::equalsIgnoreCase).count() > 1);
  }

  /** The position, from 1, that a column's name spells, or 0. */
  public static int position(String column) {
    return column.matches("[0-9]{1,6}") ? Integer.parseInt(column) : 0;
  }

  /** Stored in Base64, so that a configuration can neither expand nor trim the names. */
  public void store(Configuration conf) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      out.writeUTF(form.name());
      out.writeChar(delimiter);
      out.writeInt(fields.size());
      for (String field : fields) {
        Text.writeString(out, field);
      }
      out.writeInt(columns.size());
      for (Column column : columns) {
        out.writeInt(column.field());
        out.writeUTF(column.type().name());
        out.writeBoolean(column.optional());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    conf.set(SETTING, Base64.getEncoder().encodeToString(bytes.toByteArray()));
  }

  public static Layout load(Configuration conf) throws IOException {
    String stored = conf.get(SETTING);
    if (stored == null) {
      throw new IllegalArgumentException(
          "Cannot read rows without a layout: call the input format's configure(job, layout)");
    }
    DataInputStream in =
        new DataInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(stored)));
    Form form = Form.valueOf(in.readUTF());
    char delimiter = in.readChar();
    List<String> fields = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      fields.add(Text.readString(in, stored.length()));
    }
    List<Column> columns = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      columns.add(new Column(in.readInt(), FieldType.valueOf(in.readUTF()), in.readBoolean()));
    }
    return new Layout(form, fields, columns, delimiter);
  }
}
