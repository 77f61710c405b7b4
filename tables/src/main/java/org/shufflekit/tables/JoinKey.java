package org.shufflekit.tables;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.shufflekit.inputs.internal.cells.CellParser;
import org.shufflekit.keys.FieldType;

/** The columns that a join matches, each pair read as one type. */
record JoinKey(List<Column> left, List<Column> right) {
  private static final Set<FieldType> INTEGERS = EnumSet.of(FieldType.INT, FieldType.LONG);
  private static final Set<FieldType> EXACT =
      EnumSet.of(FieldType.INT, FieldType.LONG, FieldType.DECIMAL);
  private static final Set<FieldType> FLOATING = EnumSet.of(FieldType.FLOAT, FieldType.DOUBLE);
  private static final Set<FieldType> WORDS =
      EnumSet.of(FieldType.STRING, FieldType.ENUM, FieldType.UUID);

  static JoinKey of(
      Table left, List<ColumnChoice> leftOn, Table right, List<ColumnChoice> rightOn) {
    JoinKey key = new JoinKey(new ArrayList<>(), new ArrayList<>());
    for (int i = 0; i < leftOn.size(); i++) {
      Side l = new Side(left, leftOn.get(i), left.stored(leftOn.get(i)));
      Side r = new Side(right, rightOn.get(i), right.stored(rightOn.get(i)));
      FieldType type =
          l.yieldsTo(r) ? r.borrowedType() : r.yieldsTo(l) ? l.borrowedType() : common(l, r);
      key.left.add(l.column.as(type));
      key.right.add(r.column.as(type));
    }
    return key;
  }

  private static FieldType common(Side left, Side right) {
    Set<FieldType> types = EnumSet.of(left.column.type(), right.column.type());
    if (types.size() == 1 && !types.contains(FieldType.ENUM)) {
      return left.column.type();
    } else if (INTEGERS.containsAll(types)) {
      return FieldType.LONG;
    } else if (EXACT.containsAll(types)) {
      return FieldType.DECIMAL;
    } else if (FLOATING.containsAll(types)) {
      return FieldType.DOUBLE;
    } else if (WORDS.containsAll(types)) {
      return FieldType.STRING;
    }
    throw new IllegalArgumentException(
        "Cannot join the %s column %s with the %s column %s. Give both one type: %s"
            .formatted(
                left.column.typeName(),
                left.column.name(),
                right.column.typeName(),
                right.column.name(),
                String.join(", ", ColumnChoice.TYPES)));
  }

  private record Side(Table table, ColumnChoice choice, Column column) {
    /** A type that the user gave outranks an Avro schema's, and that outranks text's default. */
    boolean yieldsTo(Side other) {
      return choice.type() == null
          && (other.choice.type() != null || (!table.isAvro() && other.table.isAvro()));
    }

    /** This side's type, or the nearest that text can be read as. */
    FieldType borrowedType() {
      FieldType type = column.type();
      return switch (type) {
        case INT -> FieldType.LONG;
        case FLOAT -> FieldType.DECIMAL; // The float 0.1 is not the double 0.1.
        case LOCAL_TIMESTAMP -> FieldType.TIMESTAMP;
        default -> CellParser.TYPES.contains(type) ? type : FieldType.STRING;
      };
    }
  }
}
