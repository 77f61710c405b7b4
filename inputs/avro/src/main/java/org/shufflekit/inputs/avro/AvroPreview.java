package org.shufflekit.inputs.avro;

import java.io.IOException;
import java.util.List;
import org.apache.avro.LogicalType;
import org.apache.avro.Schema;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.shufflekit.inputs.InputException;
import org.shufflekit.inputs.InputPreview;
import org.shufflekit.inputs.Inputs;
import org.shufflekit.inputs.internal.files.FileSlice;
import org.shufflekit.keys.FieldType;

/** The fields of a job's first Avro file, as the columns of a table. */
public final class AvroPreview extends InputPreview {
  private final Schema schema;

  private AvroPreview(Schema schema) {
    this.schema = schema;
  }

  /** Reads the schema of the first file that is not empty. */
  public static AvroPreview of(Configuration conf) throws IOException {
    for (FileStatus status : Inputs.list(conf)) {
      if (status.getLen() > 0) {
        try (Container<Object> file = new Container<>(conf, Container.genericData(), null)) {
          file.open(FileSlice.whole(status));
          return new AvroPreview(file.recordSchema());
        }
      }
    }
    throw new InputException("Cannot find an Avro schema: the input is empty");
  }

  /** The file's schema, which is a record's. */
  public Schema schema() {
    return schema;
  }

  @Override
  public List<String> columnNames() {
    return schema.getFields().stream().map(Schema.Field::name).toList();
  }

  @Override
  public boolean hasHeader() {
    return true;
  }

  @Override
  public char delimiter() {
    return ',';
  }

  /** The field's own type. Records, collections and unions of several types are JSON strings. */
  @Override
  public FieldType storedType(int index) {
    Schema field = schema.getFields().get(index).schema();
    if (field.isUnion()) {
      List<Schema> branches = field.getTypes().stream().filter(type -> !type.isNullable()).toList();
      return branches.size() == 1 ? typeOf(branches.get(0)) : FieldType.STRING;
    }
    return typeOf(field);
  }

  @Override
  public FieldType inferType(int index) {
    return storedType(index);
  }

  @Override
  protected boolean canRead(int index, FieldType type) {
    return type == storedType(index) || super.canRead(index, type);
  }

  private static FieldType typeOf(Schema field) {
    LogicalType logical = field.getLogicalType();
    return switch (logical == null ? "" : logical.getName()) {
      case "decimal", "big-decimal" -> FieldType.DECIMAL;
      case "uuid" -> FieldType.UUID;
      case "date" -> FieldType.DATE;
      case "time-millis", "time-micros" -> FieldType.TIME;
      case "timestamp-millis", "timestamp-micros", "timestamp-nanos" -> FieldType.TIMESTAMP;
      case "local-timestamp-millis", "local-timestamp-micros", "local-timestamp-nanos" ->
          FieldType.LOCAL_TIMESTAMP;
      default -> plainType(field);
    };
  }

  private static FieldType plainType(Schema field) {
    return switch (field.getType()) {
      case BOOLEAN -> FieldType.BOOLEAN;
      case INT -> FieldType.INT;
      case LONG -> FieldType.LONG;
      case FLOAT -> FieldType.FLOAT;
      case DOUBLE -> FieldType.DOUBLE;
      case BYTES, FIXED -> FieldType.BYTES;
      case ENUM -> FieldType.ENUM;
      default -> FieldType.STRING;
    };
  }
}
