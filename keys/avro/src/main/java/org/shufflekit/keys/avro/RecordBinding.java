package org.shufflekit.keys.avro;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.IndexedRecord;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.BinaryEncoder;
import org.apache.avro.io.DatumReader;
import org.apache.avro.io.DatumWriter;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.KeyException;
import org.shufflekit.keys.KeyField;
import org.shufflekit.keys.KeySchema;
import org.shufflekit.keys.internal.KeyReader;
import org.shufflekit.keys.internal.KeyWriter;

/**
 * Ties an Avro record to key fields. Those that order it come first, at every depth; a second pass
 * takes the rest in Avro's own encoding.
 */
final class RecordBinding {
  private final Schema schema;
  private final GenericData data;
  private final FieldBinding[] ordered;
  private final List<Unordered> unordered = new ArrayList<>();
  private final boolean hasUnordered;

  /** The records' own copy of the schema, which is compared once and not for each key. */
  private Schema knownAlike;

  private record Unordered(
      Schema.Field field, DatumWriter<Object> writer, DatumReader<Object> reader) {}

  @SuppressWarnings("unchecked") // Avro's factories return raw types.
  RecordBinding(Schema schema, KeySchema key, GenericData data) {
    this.schema = schema;
    this.data = data;
    knownAlike = schema;
    List<Schema.Field> others = new ArrayList<>(AvroKeySchemas.fieldsOf(schema));
    boolean nestedUnordered = false;
    ordered = new FieldBinding[key.size()];
    for (int i = 0; i < ordered.length; i++) {
      KeyField keyField = key.fields().get(i);
      Schema.Field field = AvroKeySchemas.field(schema, keyField.name());
      others.remove(field);
      ordered[i] = new FieldBinding(keyField, field, data);
      RecordBinding nested = ordered[i].nested();
      nestedUnordered |= nested != null && nested.hasUnordered;
    }
    for (Schema.Field field : others) {
      unordered.add(
          new Unordered(
              field,
              data.createDatumWriter(field.schema()),
              data.createDatumReader(field.schema())));
    }
    hasUnordered = nestedUnordered || !others.isEmpty();
  }

  boolean hasUnordered() {
    return hasUnordered;
  }

  IndexedRecord write(@Nullable Object datum, KeyWriter out) {
    if (!(datum instanceof IndexedRecord record && isAlike(record.getSchema()))) {
      Object found =
          datum instanceof IndexedRecord other ? "a record of " + other.getSchema() : datum;
      throw new KeyException("Cannot use " + found + " as a key of " + schema);
    }
    for (FieldBinding field : ordered) {
      field.write(record.get(field.position()), out);
    }
    return record;
  }

  @SuppressWarnings("ReferenceEquality") // Identity is the fast path before a full comparison.
  private boolean isAlike(Schema other) {
    if (other != knownAlike) {
      if (!SchemaParts.holdTheSameData(schema, other)) {
        return false;
      }
      knownAlike = other;
    }
    return true;
  }

  IndexedRecord read(KeyReader in, @Nullable Object reuse) {
    IndexedRecord record = (IndexedRecord) data.newRecord(reuse, schema);
    for (FieldBinding field : ordered) {
      field.read(in, record);
    }
    return record;
  }

  void writeUnordered(IndexedRecord record, BinaryEncoder out) {
    for (Unordered other : unordered) {
      try {
        other.writer().write(record.get(other.field().pos()), out);
      } catch (IOException | RuntimeException e) {
        throw new KeyException(
            "Cannot write field '" + other.field().name() + "' of a key: " + e.getMessage(), e);
      }
    }
    for (FieldBinding field : ordered) {
      RecordBinding nested = field.nested();
      if (nested != null && record.get(field.position()) instanceof IndexedRecord inner) {
        nested.writeUnordered(inner, out);
      }
    }
  }

  void readUnordered(IndexedRecord record, BinaryDecoder in) {
    for (Unordered other : unordered) {
      int position = other.field().pos();
      try {
        record.put(position, other.reader().read(record.get(position), in));
      } catch (IOException | RuntimeException e) {
        throw new KeyException("Invalid key: field '" + other.field().name() + "' is corrupt", e);
      }
    }
    for (FieldBinding field : ordered) {
      RecordBinding nested = field.nested();
      if (nested != null && record.get(field.position()) instanceof IndexedRecord inner) {
        nested.readUnordered(inner, in);
      }
    }
  }
}
