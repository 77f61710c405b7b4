package org.shufflekit.keys;

import static java.lang.invoke.MethodType.methodType;

import java.lang.annotation.Annotation;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.hadoop.io.Text;

/** Works out the schema of a record class from its components and their annotations. */
final class RecordSchemas {
  private static final Map<Class<?>, FieldType> TYPES =
      Map.ofEntries(
          Map.entry(Boolean.class, FieldType.BOOLEAN),
          Map.entry(Integer.class, FieldType.INT),
          Map.entry(Long.class, FieldType.LONG),
          Map.entry(Float.class, FieldType.FLOAT),
          Map.entry(Double.class, FieldType.DOUBLE),
          Map.entry(BigDecimal.class, FieldType.DECIMAL),
          Map.entry(DecimalWritable.class, FieldType.DECIMAL),
          Map.entry(String.class, FieldType.STRING),
          Map.entry(Text.class, FieldType.STRING),
          Map.entry(byte[].class, FieldType.BYTES),
          Map.entry(UUID.class, FieldType.UUID),
          Map.entry(LocalDate.class, FieldType.DATE),
          Map.entry(LocalTime.class, FieldType.TIME),
          Map.entry(LocalDateTime.class, FieldType.LOCAL_TIMESTAMP),
          Map.entry(Instant.class, FieldType.TIMESTAMP));

  private RecordSchemas() {}

  static KeySchema of(Class<?> type) {
    if (!type.isRecord()) {
      throw new KeyException("Cannot use " + type.getName() + " as a key: it is not a record");
    }
    return of(type, List.of());
  }

  private static KeySchema of(Class<?> type, List<Class<?>> enclosing) {
    List<Class<?>> path = new ArrayList<>(enclosing);
    path.add(type);
    KeySchema.Builder builder = KeySchema.builder();
    for (RecordComponent component : type.getRecordComponents()) {
      addField(component, path, builder);
      addModifiers(component, builder);
    }
    return builder.build();
  }

  private static void addField(
      RecordComponent component, List<Class<?>> path, KeySchema.Builder builder) {
    Class<?> type = component.getType();
    FieldType simple = TYPES.get(methodType(type).wrap().returnType());
    if (simple != null) {
      builder.field(component.getName(), simple);
    } else if (type.isEnum()) {
      @SuppressWarnings("unchecked") // Just checked.
      Class<? extends Enum<?>> enumType = (Class<? extends Enum<?>>) type;
      builder.enumeration(component.getName(), enumType);
    } else if (path.contains(type)) {
      throw refusal(component, "the record would contain itself");
    } else if (type.isRecord()) {
      builder.record(component.getName(), of(type, path));
    } else {
      throw refusal(component, type.getTypeName() + " is not a key field type");
    }
  }

  private static void addModifiers(RecordComponent component, KeySchema.Builder builder) {
    if (!component.getType().isPrimitive()) {
      builder.nullable();
    }
    for (Annotation annotation : component.getAnnotations()) {
      if (annotation instanceof Descending) {
        builder.descending();
      } else if (annotation instanceof NullsFirst) {
        builder.nullsFirst();
      } else if (annotation instanceof IgnoreCase) {
        builder.ignoreCase();
      } else if (annotation instanceof DerivedBy derivedBy) {
        builder.derivedBy(derivedBy.value());
      }
    }
  }

  private static KeyException refusal(RecordComponent component, String reason) {
    return new KeyException(
        "Cannot encode component '%s' of %s: %s"
            .formatted(component.getName(), component.getDeclaringRecord().getName(), reason));
  }
}
