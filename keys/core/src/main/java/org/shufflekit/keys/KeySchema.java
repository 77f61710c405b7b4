package org.shufflekit.keys;

import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.KeyBytes;

/**
 * The names, types and directions of a key's fields. Immutable. A nested record is one field.
 *
 * <pre>{@code
 * KeySchema schema = KeySchema.builder().string("user").date("day").descending().build();
 * }</pre>
 */
public final class KeySchema {
  private final KeyField[] array;
  private final List<KeyField> fields;

  KeySchema(List<KeyField> fields) {
    this.array = fields.toArray(new KeyField[0]);
    this.fields = List.of(array);
  }

  /** Starts a schema. */
  public static Builder builder() {
    return new Builder();
  }

  /** The fields, most significant first. */
  public List<KeyField> fields() {
    return fields;
  }

  /** The number of fields. */
  public int size() {
    return array.length;
  }

  /** The position of a field, from 0. Refuses an unknown name. */
  public int indexOf(String name) {
    List<String> names = new ArrayList<>();
    for (KeyField field : array) {
      if (field.name().equals(name)) {
        return names.size();
      }
      names.add(field.name());
    }
    throw new IllegalArgumentException(
        "Cannot find key field '" + name + "': the fields are " + String.join(", ", names));
  }

  KeyField field(int index) {
    return array[index];
  }

  boolean hasPayload() {
    for (KeyField field : array) {
      if (field.hasPayload()) {
        return true;
      }
    }
    return false;
  }

  private int depth() {
    int depth = 0;
    for (KeyField field : array) {
      depth = Math.max(depth, field.type() == FieldType.RECORD ? 1 + field.nested().depth() : 0);
    }
    return depth;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof KeySchema that && fields.equals(that.fields);
  }

  @Override
  public int hashCode() {
    return fields.hashCode();
  }

  /** Describes the fields, as in {@code (user string, day date descending)}. */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(", ", "(", ")");
    for (KeyField field : array) {
      text.add(field.toString());
    }
    return text.toString();
  }

  /**
   * Adds fields in order of significance. A field is ascending and refuses null until a modifier,
   * which applies to the field added last, says otherwise.
   */
  public static final class Builder {
    private final List<KeyField> fields = new ArrayList<>();

    private Builder() {}

    /** Adds a field of any type but an {@link #enumeration} or a {@link #record}. */
    public Builder field(String name, FieldType type) {
      if (type == FieldType.ENUM || type == FieldType.RECORD) {
        throw new IllegalArgumentException(
            "Cannot add key field '" + name + "' by type alone: use enumeration() or record()");
      }
      return add(name, type, List.of(), null);
    }

    /** Adds a copy of another schema's field, with its modifiers. */
    public Builder field(KeyField field) {
      for (KeyField earlier : fields) {
        if (earlier.name().equals(field.name())) {
          throw new IllegalArgumentException("Cannot add key field '" + field.name() + "' twice");
        }
      }
      fields.add(field);
      return this;
    }

    /** Adds a string field. */
    public Builder string(String name) {
      return field(name, FieldType.STRING);
    }

    /** Adds a 32-bit integer field. */
    public Builder int32(String name) {
      return field(name, FieldType.INT);
    }

    /** Adds a 64-bit integer field. */
    public Builder int64(String name) {
      return field(name, FieldType.LONG);
    }

    /** Adds a decimal field. */
    public Builder decimal(String name) {
      return field(name, FieldType.DECIMAL);
    }

    /** Adds a date field. */
    public Builder date(String name) {
      return field(name, FieldType.DATE);
    }

    /** Adds a field for an instant. */
    public Builder timestamp(String name) {
      return field(name, FieldType.TIMESTAMP);
    }

    /** Adds a field that holds one of the given symbols, and sorts in their order. */
    public Builder enumeration(String name, List<String> symbols) {
      if (symbols.isEmpty() || new HashSet<>(symbols).size() < symbols.size()) {
        throw new IllegalArgumentException(
            "Invalid symbols for key field '" + name + "', none or repeated: " + symbols);
      }
      return add(name, FieldType.ENUM, List.copyOf(symbols), null);
    }

    /** Adds a field for the constants of a Java enum. */
    public Builder enumeration(String name, Class<? extends Enum<?>> type) {
      List<String> symbols = new ArrayList<>();
      for (Enum<?> constant : type.getEnumConstants()) {
        symbols.add(constant.name());
      }
      return enumeration(name, symbols);
    }

    /** Adds a nested record. Making it descending reverses its whole order, inner nulls too. */
    public Builder record(String name, KeySchema nested) {
      if (nested.depth() >= KeyBytes.MAX_DEPTH) {
        throw new IllegalArgumentException(
            "Cannot nest key field '" + name + "' more than " + KeyBytes.MAX_DEPTH + " deep");
      }
      return add(name, FieldType.RECORD, List.of(), nested);
    }

    /** Sorts the last field from greatest to least. */
    public Builder descending() {
      return replaceLast(last().with(true, last().nulls(), last().derivation()));
    }

    /** Lets the last field be null. Nulls sort last in either direction. */
    public Builder nullable() {
      return last().nullable() ? this : nulls(KeyField.Nulls.LAST);
    }

    /** Lets the last field be null, and sorts nulls first in either direction. */
    public Builder nullsFirst() {
      return nulls(KeyField.Nulls.FIRST);
    }

    /** Sorts and groups the last field, a string, in any letter case. It keeps the original. */
    public Builder ignoreCase() {
      return derivedBy(CaseFolding.class);
    }

    /** Sorts and groups the last field, a string, by a derived value. It keeps the original. */
    public Builder derivedBy(Class<? extends Derivation> type) {
      KeyField last = last();
      if (last.type() != FieldType.STRING || last.isDerived()) {
        throw new IllegalArgumentException(
            "Cannot derive key field '" + last + "': it is not a plain string");
      }
      try {
        Constructor<? extends Derivation> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return replaceLast(last.with(last.descending(), last.nulls(), constructor.newInstance()));
      } catch (ReflectiveOperationException e) {
        throw new KeyException(
            "Cannot create " + type.getName() + " by a constructor without parameters", e);
      }
    }

    /** Returns the schema. One with no fields puts every record in the same group. */
    public KeySchema build() {
      return new KeySchema(fields);
    }

    private Builder add(
        String name, FieldType type, List<String> symbols, @Nullable KeySchema nested) {
      return field(new KeyField(name, type, false, KeyField.Nulls.REFUSED, symbols, nested, null));
    }

    private Builder nulls(KeyField.Nulls nulls) {
      return replaceLast(last().with(last().descending(), nulls, last().derivation()));
    }

    private KeyField last() {
      if (fields.isEmpty()) {
        throw new IllegalArgumentException("Cannot modify a key field before one is added");
      }
      return fields.get(fields.size() - 1);
    }

    private Builder replaceLast(KeyField field) {
      fields.set(fields.size() - 1, field);
      return this;
    }
  }
}
