package org.shufflekit.tables;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.shufflekit.shuffle.JoinType;

/** The fields of a joined row, and which side's cell fills each. */
record JoinShape(Table left, Table right, JoinKey key, JoinType type) {
  /**
   * What one side's mapper writes: a run of the joined row's fields.
   *
   * @param firstField where the run starts
   * @param sources for each field, the index of a cell, {@link #NULL}, or a {@link #keySource}
   * @param isRight whether this is the right side
   */
  record Half(int firstField, List<Integer> sources, boolean isRight) {
    static final int NULL = -1;
    private static final String SETTING = "shufflekit.table.join.half.";

    /** Stands for the typed value of a key column. Applied twice, it gives that column back. */
    static int keySource(int keyColumn) {
      return -2 - keyColumn;
    }

    void store(Configuration conf) {
      conf.setInt(SETTING + "first", firstField);
      conf.set(
          SETTING + "sources",
          sources.stream().map(String::valueOf).collect(Collectors.joining(",")));
      conf.setBoolean(SETTING + "right", isRight);
    }

    static Half load(Configuration conf) {
      return new Half(
          conf.getInt(SETTING + "first", 0),
          Arrays.stream(conf.getInts(SETTING + "sources")).boxed().toList(),
          conf.getBoolean(SETTING + "right", false));
    }
  }

  boolean keepsLeft() {
    return type == JoinType.LEFT || type == JoinType.FULL;
  }

  boolean keepsRight() {
    return type == JoinType.RIGHT || type == JoinType.FULL;
  }

  /** The indexes of the right columns that a joined row has. */
  List<Integer> rightCells() {
    return IntStream.range(0, right.names().size())
        .filter(cell -> keyColumnOf(key.right(), cell) < 0)
        .boxed()
        .toList();
  }

  List<String> names() {
    List<String> rightNames = rightCells().stream().map(right.names()::get).toList();
    Set<String> leftNames = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    leftNames.addAll(left.names());
    Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    taken.addAll(leftNames);
    taken.addAll(rightNames);
    List<String> names = new ArrayList<>(left.names());
    for (String name : rightNames) {
      String free = name;
      while (leftNames.contains(name) && !taken.add(free)) {
        free += "_right";
      }
      names.add(free);
    }
    return names;
  }

  /**
   * The key column behind a left field that needs a schema of its own, or -1. That is an Avro field
   * which an unmatched right row may fill with a value of another schema.
   */
  int convertedKeyColumn(int field) {
    int column = keyColumnOf(key.left(), field);
    if (column < 0 || !keepsRight() || !left.isAvro()) {
      return -1;
    }
    boolean alike =
        right.isAvro()
            && AvroFields.branches(left.avroField(field))
                .equals(AvroFields.branches(right.avroField(key.right().get(column).index())));
    return alike ? -1 : column;
  }

  Half leftHalf() {
    List<Integer> sources = new ArrayList<>();
    for (int field = 0; field < left.names().size(); field++) {
      sources.add(sourceOf(field, field));
    }
    return new Half(0, sources, false);
  }

  /** If unmatched right rows are kept, each brings a left half to stand in for the missing one. */
  Half rightHalf() {
    List<Integer> sources = new ArrayList<>();
    for (int field = 0; keepsRight() && field < left.names().size(); field++) {
      int column = keyColumnOf(key.left(), field);
      sources.add(column < 0 ? Half.NULL : sourceOf(field, key.right().get(column).index()));
    }
    int firstField = left.names().size() - sources.size();
    sources.addAll(rightCells());
    return new Half(firstField, sources, true);
  }

  private int sourceOf(int field, int cell) {
    int converted = convertedKeyColumn(field);
    return converted < 0 ? cell : Half.keySource(converted);
  }

  private static int keyColumnOf(List<Column> key, int cell) {
    return key.stream().map(Column::index).toList().indexOf(cell);
  }
}
