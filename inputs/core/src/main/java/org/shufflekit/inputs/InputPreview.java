package org.shufflekit.inputs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.shufflekit.inputs.internal.Layout;
import org.shufflekit.inputs.internal.cells.CellParser;
import org.shufflekit.inputs.internal.rows.TextPreview;
import org.shufflekit.keys.FieldType;

/**
 * The columns of a job's first input file, seen before submission, for jobs whose user chooses the
 * columns. A column is named by its header, in any letter case, or by its position from 1.
 */
public abstract class InputPreview {
  /** Only shufflekit's input formats make previews. */
  protected InputPreview() {}

  /**
   * Looks at the first text file that has rows.
   *
   * @param columns the columns that the user named. Names among them show which row is the header
   * @throws IllegalArgumentException if neither they nor {@link InputSettings#HEADER} say whether
   *     there is a header
   */
  public static InputPreview of(Configuration conf, List<String> columns) throws IOException {
    return TextPreview.read(conf, columns);
  }

  /**
   * All the columns' names: {@code c1}, {@code c2} and so on without a header. If the input is
   * empty, they are made up from those that the user named.
   */
  public abstract List<String> columnNames();

  /** Whether the columns have names of their own. */
  public abstract boolean hasHeader();

  /** The delimiter of {@link Row#line}. */
  public abstract char delimiter();

  /** The type of a column that is only grouped, joined or counted. In text, STRING. */
  public abstract FieldType storedType(int index);

  /**
   * The type of a column that is ordered or computed on. In text, DECIMAL, DATE or TIMESTAMP if its
   * first cells are, else STRING.
   *
   * @throws IllegalArgumentException if those cells are mixed, or look like numbers or dates but do
   *     not parse
   */
  public abstract FieldType inferType(int index) throws IOException;

  /** Whether a column can be read as a type. */
  protected boolean canRead(int index, FieldType type) {
    return CellParser.TYPES.contains(type);
  }

  /**
   * The index, from 0, of a column given by name or by position from 1. A name wins.
   *
   * @throws IllegalArgumentException listing the columns, if there is not exactly one such
   */
  public final int indexOf(String column) {
    List<String> names = columnNames();
    int index = Layout.indexOf(names, column);
    if (index >= 0 && Layout.isAmbiguous(names, column)) {
      throw new IllegalArgumentException(
          "Cannot choose column \"" + column + "\": the header has it twice. Give its position");
    }
    if (index < 0) {
      index = Layout.position(column) - 1;
    }
    if (index < 0 || index >= names.size()) {
      throw new IllegalArgumentException(
          "Cannot find column \"" + column + "\". The columns are: " + String.join(", ", names));
    }
    return index;
  }

  /**
   * A layout that reads these columns, with empty cells as nulls, and expects every file to have
   * this one's columns. Column i of a {@link Row} is the i-th of them; one may be given twice.
   */
  public final RowLayout layout(List<Column> columns) {
    List<Layout.Column> chosen = new ArrayList<>();
    for (Column column : columns) {
      String name = columnNames().get(column.index());
      if (!canRead(column.index(), column.type())) {
        throw new IllegalArgumentException(
            "Cannot read column \"" + name + "\" as " + column.type());
      }
      chosen.add(new Layout.Column(column.index(), column.type(), true));
    }
    Layout.Form form = hasHeader() ? Layout.Form.NAMED_TABLE : Layout.Form.NUMBERED_TABLE;
    return new RowLayout(new Layout(form, columnNames(), chosen, delimiter()));
  }

  /**
   * A column to read.
   *
   * @param index its place in {@link #columnNames}
   * @param type the type to read it as
   */
  public record Column(int index, FieldType type) {}
}
