package org.shufflekit.keys.avro;

import org.apache.avro.Schema;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.generic.IndexedRecord;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.specific.SpecificRecord;
import org.shufflekit.keys.Derivation;
import org.shufflekit.keys.KeyCodec;
import org.shufflekit.keys.KeySchema;

/**
 * Keys that are Avro records, generic or generated. Fields that do not order the key may be of any
 * type, and still reach the reducer.
 *
 * <p>Avro loads only the generated classes that it has been told to trust. Naming a generated class
 * here makes this JVM, and each task's, trust that class and the generated types in its schema.
 */
public final class AvroKeys {
  private AvroKeys() {}

  /**
   * A codec for generic records, ordered as the {@code order} of their schema's fields says.
   *
   * @throws IllegalArgumentException naming a field that cannot be ordered, such as a map
   */
  public static KeyCodec<AvroKey<GenericRecord>> of(Schema schema) {
    return new AvroKeyCodec<>(DataModel.generic(schema));
  }

  /** As {@link #of(Schema)}, for a generated class. */
  public static <T extends SpecificRecord> KeyCodec<AvroKey<T>> of(Class<T> generated) {
    return new AvroKeyCodec<>(DataModel.generated(generated));
  }

  /** Starts a codec for generic records, ordered by fields that are chosen by name. */
  public static Builder<GenericRecord> builder(Schema schema) {
    return new Builder<>(DataModel.generic(schema));
  }

  /** As {@link #builder(Schema)}, for a generated class. */
  public static <T extends SpecificRecord> Builder<T> builder(Class<T> generated) {
    return new Builder<>(DataModel.generated(generated));
  }

  /**
   * Chooses key fields in order of significance, whatever their {@code order} in the schema. A
   * field ascends, with nulls last, until a modifier of the field chosen last says otherwise.
   *
   * @param <T> the class of the records
   */
  public static final class Builder<T extends IndexedRecord> {
    private final DataModel model;
    private final KeySchema.Builder fields = KeySchema.builder();

    private Builder(DataModel model) {
      this.model = model;
    }

    /** Adds a field of the record. Refuses an unknown name, and a type that cannot be ordered. */
    public Builder<T> field(String name) {
      AvroKeySchemas.addByName(model.schema(), name, fields);
      return this;
    }

    /** Sorts the last field from greatest to least. */
    public Builder<T> descending() {
      fields.descending();
      return this;
    }

    /** Sorts the last field's nulls first, in either direction. */
    public Builder<T> nullsFirst() {
      fields.nullsFirst();
      return this;
    }

    /** Sorts and groups the last field, a string, in any letter case. It keeps the original. */
    public Builder<T> ignoreCase() {
      fields.ignoreCase();
      return this;
    }

    /** Sorts and groups the last field, a string, by a derived value. It keeps the original. */
    public Builder<T> derivedBy(Class<? extends Derivation> derivation) {
      fields.derivedBy(derivation);
      return this;
    }

    /** Returns the codec. */
    public KeyCodec<AvroKey<T>> build() {
      return new AvroKeyCodec<>(model, fields.build());
    }
  }
}
