package org.shufflekit.shuffle.internal;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.NamedClasses;

/** Classes that a configuration names. None runs any code before its type has been checked. */
final class Classes {
  private Classes() {}

  static Class<?> load(Configuration conf, String name) {
    return NamedClasses.load(conf.getClassLoader(), name);
  }

  /** The class that a setting names, if it is set. */
  static @Nullable Class<?> named(Configuration conf, String setting) {
    return NamedClasses.find(conf, setting, Object.class);
  }

  static <T> T instantiate(Class<?> type, Class<T> expected, Configuration conf) {
    checkInstantiable(type, expected);
    return ReflectionUtils.newInstance(type.asSubclass(expected), conf);
  }

  static void checkInstantiable(Class<?> type, Class<?> expected) {
    String role = expected.getSimpleName();
    if (!expected.isAssignableFrom(type)) {
      throw new IllegalArgumentException("Invalid " + role + ": " + type.getName());
    }
    try {
      var unused = type.getDeclaredConstructor();
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(
          "Cannot create the %s %s: it must be a static class with a constructor that takes nothing"
              .formatted(role, type.getName()));
    }
  }
}
