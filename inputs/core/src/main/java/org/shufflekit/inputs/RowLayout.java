package org.shufflekit.inputs;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.shufflekit.inputs.internal.Layout;
import org.shufflekit.inputs.internal.cells.CellParser;
import org.shufflekit.keys.FieldType;

/**
 * The columns that a job reads, with their names and types. Immutable.
 *
 * <p>A file with a header may have the columns in any order and letter case, among others. A file
 * without one has exactly these, in this order.
 */
public final class RowLayout {
  private final Layout layout;

  RowLayout(Layout layout) {
    this.layout = layout;
  }

  /** Starts a layout of delimited cells. */
  public static Builder builder() {
    return new Builder();
  }

  /** Whole lines, as one text column. Quotes mean nothing, and blank lines are left out. */
  public static RowLayout lines() {
    return builder().string("line").build(Layout.Form.LINES);
  }

  /** Any number of decimals in a row, split by blanks. */
  public static RowLayout numbers() {
    return builder().decimal("number").build(Layout.Form.NUMBERS);
  }

  /**
   * Keeps this layout in a configuration. The input formats' {@code configure} calls do this.
   *
   * @hidden
   */
  @SuppressWarnings("InvalidBlockTag") // Javadoc does allow @hidden on a method.
  public void store(Configuration conf) {
    layout.store(conf);
  }

  /** Lists columns in order. */
  public static final class Builder {
    private final List<String> names = new ArrayList<>();
    private final List<Layout.Column> columns = new ArrayList<>();
    private Layout.Form form = Layout.Form.DELIMITED;

    private Builder() {}

    /** Adds a column of text. */
    public Builder string(String name) {
      return column(name, FieldType.STRING);
    }

    /** Adds a column of 64-bit integers. */
    public Builder int64(String name) {
      return column(name, FieldType.LONG);
    }

    /** Adds a column of exact numbers. */
    public Builder decimal(String name) {
      return column(name, FieldType.DECIMAL);
    }

    /** Adds a column of days. */
    public Builder date(String name) {
      return column(name, FieldType.DATE);
    }

    /** Adds a column of instants. */
    public Builder timestamp(String name) {
      return column(name, FieldType.TIMESTAMP);
    }

    /** Adds a column of type STRING, LONG, DECIMAL, DOUBLE, BOOLEAN, DATE or TIMESTAMP. */
    public Builder column(String name, FieldType type) {
      if (name.isBlank() || Layout.indexOf(names, name) >= 0) {
        throw new IllegalArgumentException(
            "Invalid column name \"" + name + "\": it is empty, or is used twice");
      }
      columns.add(new Layout.Column(names.size(), CellParser.checkType(name, type), false));
      names.add(name);
      return this;
    }

    /** Reads an empty cell of the last column as null. Otherwise it makes a bad row. */
    public Builder optional() {
      if (columns.isEmpty()) {
        throw new IllegalArgumentException("Cannot call optional() before the first column");
      }
      Layout.Column last = columns.get(columns.size() - 1);
      columns.set(last.field(), new Layout.Column(last.field(), last.type(), true));
      return this;
    }

    /** Splits rows at runs of blanks, with no quoting. Anything may follow the last column. */
    public Builder blankSeparated() {
      form = Layout.Form.BLANKS;
      return this;
    }

    /** Makes the layout. */
    public RowLayout build() {
      return build(form);
    }

    private RowLayout build(Layout.Form chosen) {
      if (columns.isEmpty()) {
        throw new IllegalArgumentException("Cannot build a layout with no columns");
      }
      return new RowLayout(new Layout(chosen, names, columns, ','));
    }
  }
}
