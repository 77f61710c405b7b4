package org.shufflekit.keys;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.RecordComponent;
import org.shufflekit.keys.internal.KeyReader;
import org.shufflekit.keys.internal.KeyWriter;

/**
 * A record class as key fields. One method handle writes all its components and one reads them, so
 * the JIT compiles each as it would hand-written code. They are built once per class.
 */
final class RecordShape {
  private static final ClassValue<RecordShape> SHAPES =
      new ClassValue<>() {
        @Override
        protected RecordShape computeValue(Class<?> type) {
          try {
            return new RecordShape(type, RecordSchemas.of(type));
          } catch (ReflectiveOperationException e) {
            throw new KeyException("Cannot reach the components of " + type.getName(), e);
          }
        }
      };

  private static final MethodHandles.Lookup LOOKUP = MethodHandles.lookup();

  private final KeySchema schema;

  /** (KeyWriter, Object) void. */
  private final MethodHandle writeAll;

  /** (KeyReader) Object. */
  private final MethodHandle readAll;

  static RecordShape of(Class<?> type) {
    return SHAPES.get(type);
  }

  private RecordShape(Class<?> type, KeySchema schema) throws ReflectiveOperationException {
    this.schema = schema;
    RecordComponent[] components = type.getRecordComponents();
    Class<?>[] types = new Class<?>[components.length];
    for (int i = 0; i < types.length; i++) {
      types[i] = components[i].getType();
    }
    MethodHandles.Lookup inside = MethodHandles.privateLookupIn(type, LOOKUP);
    MethodHandle write = null;
    MethodHandle read = inside.findConstructor(type, methodType(void.class, types));
    // Erased once here, the handles compose with no further casts.
    read =
        MethodHandles.dropArguments(
            read.asType(read.type().erase()), types.length, KeyReader.class);
    // A folded handle runs before its target, so the last component goes in first.
    for (int i = types.length - 1; i >= 0; i--) {
      Component component = Component.of(schema.field(i), types[i]);
      MethodHandle accessor = inside.unreflect(components[i].getAccessor());
      accessor = accessor.asType(accessor.type().erase());
      MethodHandle step = MethodHandles.filterArguments(component.writer(), 1, accessor);
      write = write == null ? step : MethodHandles.foldArguments(write, step);
      read = MethodHandles.foldArguments(read, i, component.reader());
    }
    writeAll =
        write != null
            ? write
            : MethodHandles.empty(methodType(void.class, KeyWriter.class, Object.class));
    readAll = read;
  }

  KeySchema schema() {
    return schema;
  }

  void write(KeyWriter out, Object record) {
    try {
      writeAll.invokeExact(out, record);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  Object read(KeyReader in) {
    try {
      return (Object) readAll.invokeExact(in);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  private static RuntimeException unchecked(Throwable thrown) {
    if (thrown instanceof Error error) {
      throw error;
    }
    return thrown instanceof RuntimeException e ? e : new IllegalStateException(thrown);
  }
}
