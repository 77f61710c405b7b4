package org.shufflekit.outputs.avro.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.UUID;
import org.apache.avro.LogicalType;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.shufflekit.keys.FieldType;
import org.shufflekit.outputs.RowSchema;

/** Derives the Avro record schema of a {@link RowSchema}. */
public final class ColumnSchemas {
  private ColumnSchemas() {}

  public static Schema of(RowSchema rows, boolean nanos) {
    List<Schema.Field> fields = new ArrayList<>();
    // A name that Avro accepts is kept, even where an earlier column's would be rewritten to it.
    Set<String> given = new HashSet<>();
    for (RowSchema.Column column : rows.columns()) {
      given.add(column.name());
    }
    Set<String> taken = new HashSet<>();
    for (RowSchema.Column column : rows.columns()) {
      String base = avroName(column.name());
      String name = base;
      for (int n = 2;
          (!name.equals(column.name()) && given.contains(name)) || !taken.add(name);
          n++) {
        name = base + "_" + n;
      }
      String doc = name.equals(column.name()) ? null : column.name();
      Schema type = typeOf(column.type(), nanos);
      fields.add(
          column.nullable()
              ? new Schema.Field(
                  name,
                  Schema.createUnion(Schema.create(Schema.Type.NULL), type),
                  doc,
                  Schema.Field.NULL_DEFAULT_VALUE)
              : new Schema.Field(name, type, doc));
    }
    StringJoiner fullName = new StringJoiner(".");
    for (String part : rows.name().split("\\.", -1)) {
      fullName.add(avroName(part));
    }
    return Schema.createRecord(fullName.toString(), null, null, false, fields);
  }

  /**
   * Keeps letters, digits and underscores, and joins their runs: {@code sum(c)} is {@code sum_c}.
   */
  private static String avroName(String text) {
    StringBuilder name = new StringBuilder();
    boolean gap = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean kept = c == '_' || Character.isLetterOrDigit(c);
      if (kept) {
        name.append(gap && !name.isEmpty() ? "_" : "").append(c);
      }
      gap = !kept;
    }
    return name.isEmpty() || Character.isDigit(name.charAt(0)) ? "_" + name : name.toString();
  }

  private static Schema typeOf(FieldType type, boolean nanos) {
    return switch (type) {
      case BOOLEAN -> Schema.create(Schema.Type.BOOLEAN);
      case INT -> Schema.create(Schema.Type.INT);
      case LONG -> Schema.create(Schema.Type.LONG);
      case FLOAT -> Schema.create(Schema.Type.FLOAT);
      case DOUBLE -> Schema.create(Schema.Type.DOUBLE);
      case BYTES -> Schema.create(Schema.Type.BYTES);
      case STRING, ENUM, RECORD -> Schema.create(Schema.Type.STRING);
      case DECIMAL -> logical(LogicalTypes.bigDecimal(), Schema.Type.BYTES);
      case UUID -> logical(LogicalTypes.uuid(), Schema.Type.STRING);
      case DATE -> logical(LogicalTypes.date(), Schema.Type.INT);
      case TIME -> logical(LogicalTypes.timeMicros(), Schema.Type.LONG);
      case LOCAL_TIMESTAMP ->
          logical(
              nanos ? LogicalTypes.localTimestampNanos() : LogicalTypes.localTimestampMicros(),
              Schema.Type.LONG);
      case TIMESTAMP ->
          logical(
              nanos ? LogicalTypes.timestampNanos() : LogicalTypes.timestampMicros(),
              Schema.Type.LONG);
    };
  }

  private static Schema logical(LogicalType logical, Schema.Type type) {
    return logical.addToSchema(Schema.create(type));
  }
}
