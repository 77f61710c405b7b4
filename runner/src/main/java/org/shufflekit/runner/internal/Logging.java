package org.shufflekit.runner.internal;

import java.util.Arrays;

/** Silences Hadoop's log for the whole process, unless the command line has --verbose. */
public final class Logging {
  private static final String SIMPLE_LOGGER_LEVEL = "org.slf4j.simpleLogger.defaultLogLevel";

  private Logging() {}

  /** Must come before any Hadoop class is used, since loggers read their level once. */
  public static void configure(String[] arguments) {
    if (Arrays.asList(arguments).contains("--verbose")) {
      return;
    }
    System.getProperties().putIfAbsent(SIMPLE_LOGGER_LEVEL, "off");
    silenceLog4j();
  }

  /** Reflective because only a Hadoop installation brings Log4j. */
  private static void silenceLog4j() {
    try {
      Class<?> level = Class.forName("org.apache.log4j.Level");
      Class<?> logger = Class.forName("org.apache.log4j.Logger");
      Object root = logger.getMethod("getRootLogger").invoke(null);
      Object repository = logger.getMethod("getLoggerRepository").invoke(root);
      repository
          .getClass()
          .getMethod("setThreshold", level)
          .invoke(repository, level.getField("OFF").get(null));
    } catch (ReflectiveOperationException absent) {
      // Some other logger is in use, and its own configuration decides.
    }
  }
}
