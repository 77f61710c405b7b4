package org.shufflekit.tables;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.shufflekit.inputs.Inputs;
import org.shufflekit.keys.KeySchema;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.shuffle.Input;
import org.shufflekit.shuffle.JoinType;

/**
 * Two tables and the columns that join them, seen before submission. A joined row has the left
 * columns, then the right ones except the key, in the left table's format. Its mappers use {@link
 * JoinHalves} and its reducer {@link JoinedRows}.
 */
public final class TableJoin {
  private final Path leftPath;
  private final Path rightPath;
  private final Table left;
  private final Table right;
  private final JoinKey key;
  private final JoinShape shape;

  private TableJoin(
      Path leftPath, Table left, Path rightPath, Table right, JoinKey key, JoinType type) {
    this.leftPath = leftPath;
    this.rightPath = rightPath;
    this.left = left;
    this.right = right;
    this.key = key;
    this.shape = new JoinShape(left, right, key, type);
  }

  /**
   * Looks at both inputs.
   *
   * @param on the key, as {@code COL[=COL],...}
   * @throws IllegalArgumentException for a wrong column, or types that cannot be compared
   */
  public static TableJoin open(
      Configuration conf, Path leftPath, Path rightPath, String on, JoinType type)
      throws IOException {
    List<ColumnChoice> leftOn = new ArrayList<>();
    List<ColumnChoice> rightOn = new ArrayList<>();
    for (String pair : ColumnChoice.split(on, ',')) {
      List<String> sides = ColumnChoice.split(pair, '=');
      if (sides.size() > 2) {
        throw new IllegalArgumentException(
            "Invalid join columns \"" + pair + "\": expected COL or COL=COL");
      }
      leftOn.add(ColumnChoice.parse(sides.get(0)));
      rightOn.add(ColumnChoice.parse(sides.get(sides.size() - 1)));
    }
    Table left = openSide(conf, leftPath, leftOn, "left");
    Table right = openSide(conf, rightPath, rightOn, "right");
    JoinKey key = JoinKey.of(left, leftOn, right, rightOn);
    return new TableJoin(leftPath, left, rightPath, right, key, type);
  }

  /** The schema of both sides' keys. */
  public KeySchema key() {
    return Column.keyOf(key.left());
  }

  /** The left input, for {@code Shuffle.left}. */
  public Input left() {
    return input(leftPath, left, key.left(), shape.leftHalf());
  }

  /** The right input. */
  public Input right() {
    return input(rightPath, right, key.right(), shape.rightHalf());
  }

  /** Makes the job write the rows of {@link JoinedRows}, as values of {@code NullWritable} keys. */
  public void writeJoinedRows(Job job) {
    if (left.isAvro()) {
      left.keepNanos(job.getConfiguration(), key.left());
      right.keepNanos(job.getConfiguration(), key.right());
      AvroFieldWriter.configure(job, shape);
    } else {
      boolean header = left.hasHeader() || right.hasHeader();
      RowOutputFormat.configure(job, left.rowSchema(Table.strings(shape.names()), header));
    }
    RowOutputFormat.setRawValues(job);
    JoinedRows.configure(job.getConfiguration(), left.names().size(), shape.keepsRight());
  }

  private Input input(Path path, Table table, List<Column> columns, JoinShape.Half half) {
    // Keys of both sides must have one schema, names included.
    List<Column> named =
        IntStream.range(0, columns.size())
            .mapToObj(i -> columns.get(i).named(key.left().get(i).name()))
            .toList();
    return Input.of(
        job -> {
          Inputs.set(job.getConfiguration(), path);
          table.read(job, named);
          half.store(job.getConfiguration());
        });
  }

  private static Table openSide(Configuration job, Path path, List<ColumnChoice> on, String side)
      throws IOException {
    Configuration conf = new Configuration(job);
    Inputs.set(conf, path);
    try {
      Table table = Table.open(conf, on);
      on.forEach(table::stored);
      return table;
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(e.getMessage() + " (in the " + side + " input)", e);
    }
  }
}
