package org.shufflekit.keys.avro;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.avro.Schema;
import org.apache.avro.SchemaNormalization;

/** Questions about all the schemas inside a schema. */
final class SchemaParts {
  private SchemaParts() {}

  /** The schema and those inside it, depth first, with each record once. */
  static List<Schema> of(Schema schema) {
    List<Schema> parts = new ArrayList<>();
    collect(schema, new HashSet<>(), parts);
    return parts;
  }

  private static void collect(Schema schema, Set<String> seenRecords, List<Schema> parts) {
    if (schema.getType() == Schema.Type.RECORD && !seenRecords.add(schema.getFullName())) {
      return;
    }
    parts.add(schema);
    List<Schema> inner =
        switch (schema.getType()) {
          case RECORD -> schema.getFields().stream().map(Schema.Field::schema).toList();
          case UNION -> schema.getTypes();
          case ARRAY -> List.of(schema.getElementType());
          case MAP -> List.of(schema.getValueType());
          default -> List.of();
        };
    for (Schema part : inner) {
      collect(part, seenRecords, parts);
    }
  }

  /** Whether two schemas differ at most in what changes no value, such as order and defaults. */
  static boolean holdTheSameData(Schema a, Schema b) {
    return a.equals(b)
        || (SchemaNormalization.toParsingForm(a).equals(SchemaNormalization.toParsingForm(b))
            && logicalTypes(a).equals(logicalTypes(b)));
  }

  private static List<String> logicalTypes(Schema schema) {
    return of(schema).stream()
        .map(part -> AvroKeySchemas.logicalName(part) + part.getObjectProp("scale"))
        .toList();
  }
}
