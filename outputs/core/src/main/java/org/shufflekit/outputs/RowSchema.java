package org.shufflekit.outputs;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.shufflekit.keys.FieldType;
import org.shufflekit.outputs.internal.TextSetting;

/**
 * The named, typed columns of a job's output, and how they are laid out as text. Immutable.
 *
 * <p>Text output checks that each row has one cell per column. Avro output also takes its field
 * names and types from here.
 */
public final class RowSchema {
  private static final String SETTING = "shufflekit.output.schema";

  private final String name;
  private final List<Column> columns;
  private final String delimiter;
  private final boolean header;

  /**
   * One column of a row.
   *
   * @param name the name in a header, and the source of the Avro field's name
   * @param type the type of the Avro field
   * @param nullable whether the Avro field admits null
   * @param joiner the text that joins this column and the next into one cell, or empty
   */
  public record Column(String name, FieldType type, boolean nullable, String joiner) {}

  private RowSchema(String name, List<Column> columns, String delimiter, boolean header) {
    this.name = name;
    this.columns = List.copyOf(columns);
    this.delimiter = delimiter;
    this.header = header;
  }

  /** Starts a schema of tab-separated columns with no header. */
  public static Builder builder() {
    return new Builder();
  }

  /** Rows that are whole lines: one string column, in which only a line break causes quoting. */
  public static RowSchema lines(String column) {
    return new RowSchema("Row", builder().string(column).columns, "", false);
  }

  /**
   * The schema given to {@link RowOutputFormat#configure(Job, RowSchema)}, if any.
   *
   * @hidden
   */
  @SuppressWarnings("InvalidBlockTag") // Javadoc does allow @hidden on a method.
  public static Optional<RowSchema> load(Configuration conf) {
    List<String> words = TextSetting.get(conf, SETTING);
    if (words.isEmpty()) {
      return Optional.empty();
    }
    List<Column> columns = new ArrayList<>();
    for (int i = 3; i + 3 < words.size(); i += 4) {
      FieldType type = FieldType.valueOf(words.get(i + 1));
      columns.add(
          new Column(words.get(i), type, Boolean.parseBoolean(words.get(i + 2)), words.get(i + 3)));
    }
    return Optional.of(
        new RowSchema(words.get(0), columns, words.get(1), Boolean.parseBoolean(words.get(2))));
  }

  void store(Configuration conf) {
    List<String> words = new ArrayList<>(List.of(name, delimiter, String.valueOf(header)));
    for (Column column : columns) {
      words.addAll(
          List.of(
              column.name(),
              column.type().name(),
              String.valueOf(column.nullable()),
              column.joiner()));
    }
    TextSetting.set(conf, SETTING, words);
  }

  /** The name of the Avro record. */
  public String name() {
    return name;
  }

  /** The columns, in order. */
  public List<Column> columns() {
    return columns;
  }

  /** What separates cells in text; empty for {@link #lines}. */
  public String delimiter() {
    return delimiter;
  }

  /** Whether every text file starts with a row of column names. */
  public boolean hasHeader() {
    return header;
  }

  /** Collects columns in order. {@link #nullable} and {@link #followedBy} change the last one. */
  public static final class Builder {
    private final List<Column> columns = new ArrayList<>();
    private String name = "Row";
    private String delimiter = "\t";
    private boolean header;

    private Builder() {}

    /** Names the Avro record, with an optional namespace. The default is {@code Row}. */
    public Builder name(String name) {
      this.name = name;
      return this;
    }

    /** Adds a column of any type. */
    public Builder column(String name, FieldType type) {
      columns.add(new Column(name, type, false, ""));
      return this;
    }

    /** Adds a text column. */
    public Builder string(String name) {
      return column(name, FieldType.STRING);
    }

    /** Adds a column of 64-bit integers. */
    public Builder int64(String name) {
      return column(name, FieldType.LONG);
    }

    /** Adds a column of exact numbers of any size. */
    public Builder decimal(String name) {
      return column(name, FieldType.DECIMAL);
    }

    /** Adds a column of calendar days. */
    public Builder date(String name) {
      return column(name, FieldType.DATE);
    }

    /** Adds a column of instants, which text shows in {@code shufflekit.zone}. */
    public Builder timestamp(String name) {
      return column(name, FieldType.TIMESTAMP);
    }

    /** Lets the last column hold null. */
    public Builder nullable() {
      Column last = removeLast("nullable");
      columns.add(new Column(last.name(), last.type(), true, last.joiner()));
      return this;
    }

    /**
     * In text, joins the last column and the next into one cell, with {@code joiner} between them.
     * The cell is quoted as a whole. In Avro they stay two fields.
     */
    public Builder followedBy(String joiner) {
      Column last = removeLast("followedBy");
      columns.add(new Column(last.name(), last.type(), last.nullable(), joiner));
      return this;
    }

    /** Sets what separates cells in text. */
    public Builder delimiter(String delimiter) {
      if (delimiter.isEmpty()
          || delimiter.contains("\"")
          || delimiter.contains("\n")
          || delimiter.contains("\r")) {
        throw new IllegalArgumentException(
            "Invalid delimiter: '"
                + delimiter
                + "' (it cannot be empty or hold a quote or a line break)");
      }
      this.delimiter = delimiter;
      return this;
    }

    /** Sets the character that separates cells in text. */
    public Builder delimiter(char delimiter) {
      return delimiter(String.valueOf(delimiter));
    }

    /** Starts every text file with a row of column names. */
    public Builder header() {
      header = true;
      return this;
    }

    /** Checks the columns and returns the schema. */
    public RowSchema build() {
      if (columns.isEmpty()) {
        throw new IllegalArgumentException("Cannot build a row schema with no columns");
      }
      Column last = columns.get(columns.size() - 1);
      if (!last.joiner().isEmpty()) {
        throw new IllegalArgumentException(
            "Cannot join column '" + last.name() + "' to the next: it is the last");
      }
      return new RowSchema(name, columns, delimiter, header);
    }

    private Column removeLast(String call) {
      if (columns.isEmpty()) {
        throw new IllegalArgumentException("Cannot call " + call + " before adding a column");
      }
      return columns.remove(columns.size() - 1);
    }
  }
}
