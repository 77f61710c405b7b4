package org.shufflekit.outputs.internal;

import static java.lang.invoke.MethodType.methodType;

import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;

/** Passes on the components of Java records, through one method handle per class and no boxing. */
final class RecordCells {
  private static final MethodType WRITER = methodType(void.class, CellSink.class, Record.class);

  private static final ClassValue<MethodHandle> WRITERS =
      new ClassValue<>() {
        @Override
        protected MethodHandle computeValue(Class<?> type) {
          try {
            return compose(type.getRecordComponents());
          } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                "Cannot read the components of " + type.getName(), e);
          }
        }
      };

  private RecordCells() {}

  static void write(Record record, CellSink sink) throws IOException {
    try {
      WRITERS.get(record.getClass()).invokeExact(sink, record);
    } catch (IOException | RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new IOException(e);
    }
  }

  private static MethodHandle compose(RecordComponent[] components)
      throws ReflectiveOperationException {
    MethodHandle all = null;
    for (RecordComponent component : components) {
      Method accessor = component.getAccessor();
      accessor.setAccessible(true);
      MethodHandle cell = cellMethod(component.getType());
      MethodHandle read =
          MethodHandles.lookup()
              .unreflect(accessor)
              .asType(methodType(cell.type().parameterType(1), Record.class));
      MethodHandle step = MethodHandles.filterArguments(cell, 1, read);
      all = all == null ? step : MethodHandles.foldArguments(step, all);
    }
    return all == null ? MethodHandles.empty(WRITER) : all;
  }

  private static MethodHandle cellMethod(Class<?> type) throws ReflectiveOperationException {
    return switch (type.getName()) {
      case "long", "int", "short", "byte" -> find("longCell", long.class);
      case "double" -> find("doubleCell", double.class);
      case "float" -> find("floatCell", float.class);
      case "boolean" -> find("booleanCell", boolean.class);
      default -> find("cell", Object.class);
    };
  }

  private static MethodHandle find(String name, Class<?> parameter)
      throws ReflectiveOperationException {
    return MethodHandles.lookup()
        .findVirtual(CellSink.class, name, methodType(void.class, parameter));
  }
}
