package org.shufflekit.keys.avro;

import java.util.ArrayList;
import java.util.List;
import org.apache.avro.LogicalType;
import org.apache.avro.Schema;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.FieldType;
import org.shufflekit.keys.KeyException;
import org.shufflekit.keys.KeySchema;

/** Works out key fields from an Avro schema, and refuses those that have no order. */
final class AvroKeySchemas {
  private AvroKeySchemas() {}

  static KeySchema inDeclaredOrder(Schema record) {
    return inDeclaredOrder(record, "", List.of());
  }

  private static KeySchema inDeclaredOrder(Schema record, String prefix, List<String> enclosing) {
    KeySchema.Builder builder = KeySchema.builder();
    for (Schema.Field field : fieldsOf(record)) {
      if (field.order() == Schema.Field.Order.IGNORE) {
        continue;
      }
      add(record, field, prefix, enclosing, builder);
      boolean descending = field.order() == Schema.Field.Order.DESCENDING;
      if (descending) {
        builder.descending();
      }
      // Avro orders a union by branch, and a descending field reverses that too.
      if (field.schema().isNullable() && isNull(field.schema().getTypes().get(0)) != descending) {
        builder.nullsFirst();
      }
    }
    return builder.build();
  }

  static void addByName(Schema record, String name, KeySchema.Builder builder) {
    add(record, field(record, name), "", List.of(), builder);
  }

  static Schema.Field field(Schema record, String name) {
    List<String> names = new ArrayList<>();
    for (Schema.Field field : fieldsOf(record)) {
      if (field.name().equals(name)) {
        return field;
      }
      names.add(field.name());
    }
    throw new KeyException(
        "Cannot find field '%s' in %s: its fields are %s"
            .formatted(name, record.getFullName(), String.join(", ", names)));
  }

  static List<Schema.Field> fieldsOf(Schema record) {
    if (record.getType() != Schema.Type.RECORD) {
      throw new KeyException("Cannot use Avro schema " + record + " as a key: it is not a record");
    }
    return record.getFields();
  }

  private static void add(
      Schema record,
      Schema.Field field,
      String prefix,
      List<String> enclosing,
      KeySchema.Builder builder) {
    Schema value = withoutNull(field.schema());
    String path = prefix.concat(field.name());
    FieldType type = typeOf(value);
    if (type == null) {
      throw refusal(path, "an Avro " + value.getType().getName() + " has no order");
    } else if (type == FieldType.ENUM) {
      builder.enumeration(field.name(), value.getEnumSymbols());
    } else if (type == FieldType.RECORD) {
      List<String> records = new ArrayList<>(enclosing);
      records.add(record.getFullName());
      if (records.contains(value.getFullName())) {
        throw refusal(path, "the record would contain itself");
      }
      builder.record(field.name(), inDeclaredOrder(value, path.concat("."), records));
    } else {
      builder.field(field.name(), type);
    }
    if (field.schema().isNullable()) {
      builder.nullable();
    }
  }

  /** The one branch of a union that is not null, if there is just one; else the schema itself. */
  static Schema withoutNull(Schema schema) {
    if (!schema.isUnion()) {
      return schema;
    }
    List<Schema> branches = new ArrayList<>();
    for (Schema branch : schema.getTypes()) {
      if (!isNull(branch)) {
        branches.add(branch);
      }
    }
    return branches.size() == 1 ? branches.get(0) : schema;
  }

  private static boolean isNull(Schema schema) {
    return schema.getType() == Schema.Type.NULL;
  }

  static String logicalName(Schema schema) {
    LogicalType logical = schema.getLogicalType();
    return logical == null ? "" : logical.getName();
  }

  private static @Nullable FieldType typeOf(Schema schema) {
    return switch (logicalName(schema)) {
      case "decimal", "big-decimal" -> FieldType.DECIMAL;
      case "uuid" -> FieldType.UUID;
      case "date" -> FieldType.DATE;
      case "time-millis", "time-micros" -> FieldType.TIME;
      case "timestamp-millis", "timestamp-micros", "timestamp-nanos" -> FieldType.TIMESTAMP;
      case "local-timestamp-millis", "local-timestamp-micros", "local-timestamp-nanos" ->
          FieldType.LOCAL_TIMESTAMP;
      default -> underlyingType(schema);
    };
  }

  private static @Nullable FieldType underlyingType(Schema schema) {
    return switch (schema.getType()) {
      case BOOLEAN -> FieldType.BOOLEAN;
      case INT -> FieldType.INT;
      case LONG -> FieldType.LONG;
      case FLOAT -> FieldType.FLOAT;
      case DOUBLE -> FieldType.DOUBLE;
      case STRING -> FieldType.STRING;
      case BYTES, FIXED -> FieldType.BYTES;
      case ENUM -> FieldType.ENUM;
      case RECORD -> FieldType.RECORD;
      case ARRAY, MAP, UNION, NULL -> null;
    };
  }

  private static KeyException refusal(String path, String reason) {
    return new KeyException(
        "Cannot use '%s' as a key field: %s. Choose other fields by name, or set its order to ignore"
            .formatted(path, reason));
  }
}
