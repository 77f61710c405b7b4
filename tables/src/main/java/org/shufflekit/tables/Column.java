package org.shufflekit.tables;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.shufflekit.keys.FieldType;
import org.shufflekit.keys.KeySchema;
import org.shufflekit.outputs.internal.TextSetting;

/**
 * A column that was found in a {@link Table}, or that a job computes.
 *
 * @param index its place in the table, from 0; -1 if it is computed
 * @param name its name, as the header spells it
 * @param type the type that it is read or written as
 * @param symbols an enum's symbols, in order; none for another type
 * @param descending whether it sorts from greatest to least
 * @param nullsFirst whether its nulls sort first
 */
public record Column(
    int index,
    String name,
    FieldType type,
    List<String> symbols,
    boolean descending,
    boolean nullsFirst) {
  private static final String SETTING = "shufflekit.table.column.";
  private static final int WORDS_BEFORE_SYMBOLS = 5;

  /** Copies the symbols. */
  public Column {
    symbols = List.copyOf(symbols);
  }

  /** A column that is in no input. */
  public static Column computed(String name, FieldType type) {
    return new Column(-1, name, type, List.of(), false, false);
  }

  /**
   * A key with a nullable field for each column, in order. Fields have their columns' names, with
   * primes after a name that comes again.
   */
  public static KeySchema keyOf(List<Column> columns) {
    KeySchema.Builder key = KeySchema.builder();
    Set<String> taken = new HashSet<>();
    for (Column column : columns) {
      String name = column.name;
      while (!taken.add(name)) {
        name += "'";
      }
      if (column.type == FieldType.ENUM) {
        key.enumeration(name, column.symbols);
      } else {
        key.field(name, column.type);
      }
      if (column.descending) {
        key.descending();
      }
      if (column.nullsFirst) {
        key.nullsFirst();
      }
      key.nullable();
    }
    return key.build();
  }

  /** The names of the first fields of {@link #keyOf}, for {@code Shuffle.groupBy}. */
  public static String[] keyNames(List<Column> first) {
    return keyOf(first).fields().stream().map(field -> field.name()).toArray(String[]::new);
  }

  /** The type as a user writes it, such as {@code decimal}. */
  public String typeName() {
    return type.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  Column as(FieldType other) {
    return other == type ? this : new Column(index, name, other, List.of(), descending, nullsFirst);
  }

  /** This column under another name. */
  public Column named(String other) {
    return new Column(index, other, type, symbols, descending, nullsFirst);
  }

  static void store(List<Column> columns, Configuration conf) {
    for (int i = 0; i < columns.size(); i++) {
      Column column = columns.get(i);
      List<String> words = new ArrayList<>();
      words.add(String.valueOf(column.index));
      words.add(column.name);
      words.add(column.type.name());
      words.add(String.valueOf(column.descending));
      words.add(String.valueOf(column.nullsFirst));
      words.addAll(column.symbols);
      TextSetting.set(conf, SETTING + i, words);
    }
    conf.setInt(SETTING + "count", columns.size());
  }

  static List<Column> load(Configuration conf) {
    int count = conf.getInt(SETTING + "count", -1);
    if (count < 0) {
      throw new IllegalArgumentException("Cannot find the table's columns: call Table.read first");
    }
    List<Column> columns = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      List<String> words = TextSetting.get(conf, SETTING + i);
      columns.add(
          new Column(
              Integer.parseInt(words.get(0)),
              words.get(1),
              FieldType.valueOf(words.get(2)),
              words.subList(WORDS_BEFORE_SYMBOLS, words.size()),
              Boolean.parseBoolean(words.get(3)),
              Boolean.parseBoolean(words.get(4))));
    }
    return List.copyOf(columns);
  }
}
