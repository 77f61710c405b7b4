package org.shufflekit.tables;

import java.util.ArrayList;
import java.util.List;
import org.apache.avro.LogicalType;
import org.apache.avro.Schema;

/** Looks through, and adds, the null branch of an Avro field's schema. */
final class AvroFields {
  private AvroFields() {}

  /** The types other than null that a field's value can have. */
  static List<Schema> branches(Schema field) {
    List<Schema> all = field.isUnion() ? field.getTypes() : List.of(field);
    return all.stream().filter(branch -> !branch.isNullable()).toList();
  }

  static Schema nullable(Schema field) {
    if (field.isNullable()) {
      return field;
    }
    List<Schema> union = new ArrayList<>(List.of(Schema.create(Schema.Type.NULL)));
    union.addAll(branches(field));
    return Schema.createUnion(union);
  }

  static boolean hasNanos(Schema field) {
    for (Schema branch : branches(field)) {
      LogicalType logical = branch.getLogicalType();
      if (logical != null && logical.getName().endsWith("-nanos")) {
        return true;
      }
    }
    return false;
  }
}
