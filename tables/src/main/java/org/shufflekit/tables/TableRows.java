package org.shufflekit.tables;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.avro.AvroRowInputFormat;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.FieldType;

/** A task's view of the columns that {@link Table#read} chose. Make one in {@code setup}. */
public final class TableRows {
  private final List<Column> columns;
  private final FieldType[] types;
  private final boolean isAvro;
  private final CompositeKey ownKey;

  /** Loads the columns from the task's configuration. */
  public TableRows(Configuration conf) {
    columns = Column.load(conf);
    types = columns.stream().map(Column::type).toArray(FieldType[]::new);
    isAvro = conf.getBoolean(Table.IS_AVRO, false);
    ownKey = new CompositeKey(Column.keyOf(columns));
  }

  /** The columns of each row, in order. */
  public List<Column> columns() {
    return columns;
  }

  /** All of a row's {@link #columns} as a key of {@link Column#keyOf}. It is reused. */
  public CompositeKey key(Row row) {
    ownKey.clear();
    for (int column = 0; column < types.length; column++) {
      addTo(ownKey, row, column);
    }
    return ownKey;
  }

  /** Adds one of a row's {@link #columns} to a key, as its next field. */
  public void addTo(CompositeKey key, Row row, int column) {
    FieldType type = types[column];
    if (row.isNull(column)) {
      key.addNull();
    } else if (type == FieldType.STRING) {
      key.add(row.text(column));
    } else if (type == FieldType.LONG) {
      key.add(row.longValue(column));
    } else if (type == FieldType.DECIMAL) {
      key.add(row.decimal(column));
    } else {
      addLessCommon(key, row, column);
    }
  }

  /** The row with all its cells, for {@link Table#writeWholeRows}. It is reused. */
  public Text whole(Row row) throws IOException {
    return isAvro ? AvroRowInputFormat.encoded(row) : row.line();
  }

  boolean isAvro() {
    return isAvro;
  }

  private void addLessCommon(CompositeKey key, Row row, int column) {
    switch (types[column]) {
      case INT -> key.add(row.longValue(column));
      case DOUBLE -> key.add(row.doubleValue(column));
      case FLOAT -> key.add((float) row.doubleValue(column));
      case BOOLEAN -> key.add(row.booleanValue(column));
      case DATE -> key.addEpochDay(row.epochDay(column));
      case TIMESTAMP -> key.addEpochSecond(row.epochSecond(column), row.nano(column));
      case TIME -> key.add((LocalTime) requireNonNull(row.get(column)));
      case LOCAL_TIMESTAMP -> key.add((LocalDateTime) requireNonNull(row.get(column)));
      case UUID -> key.add((UUID) requireNonNull(row.get(column)));
      case BYTES -> key.add((byte[]) requireNonNull(row.get(column)));
      default -> key.add(row.string(column));
    }
  }
}
