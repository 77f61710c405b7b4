package org.shufflekit.keys.internal;

import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * The one place where a stored name becomes a class. Hadoop's {@code Configuration.getClass} runs a
 * class's static initializer and then checks its type; here none of its code runs.
 */
public final class NamedClasses {
  private NamedClasses() {}

  /** The caller must check the class before making an instance or touching a static member. */
  public static Class<?> load(ClassLoader loader, String name) {
    try {
      return Class.forName(name, /* initialize= */ false, loader);
    } catch (ClassNotFoundException e) {
      throw new IllegalArgumentException("Cannot find the class " + name, e);
    }
  }

  /** The class that a setting names, if it is set. */
  public static <T> @Nullable Class<? extends T> find(
      Configuration conf, String setting, Class<T> expected) {
    String name = conf.getTrimmed(setting);
    if (name == null) {
      return null;
    }
    Class<?> type = load(conf.getClassLoader(), name);
    if (!expected.isAssignableFrom(type)) {
      throw new IllegalArgumentException(
          "Invalid %s: %s is not a %s".formatted(setting, name, expected.getSimpleName()));
    }
    return type.asSubclass(expected);
  }

  /** The class that a setting names, or else the fallback. */
  public static <T> Class<? extends T> get(
      Configuration conf, String setting, Class<? extends T> fallback, Class<T> expected) {
    Class<? extends T> type = find(conf, setting, expected);
    return type == null ? fallback : type;
  }
}
