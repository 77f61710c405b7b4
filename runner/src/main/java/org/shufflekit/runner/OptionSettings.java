package org.shufflekit.runner;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Makes the options marked {@link Setting} and the configuration agree. */
final class OptionSettings {
  private OptionSettings() {}

  static void reconcile(CommandLine parser, Configuration conf) {
    Map<String, OptionSpec> options = new LinkedHashMap<>();
    for (OptionSpec option : parser.getCommandSpec().options()) {
      if (option.userObject() instanceof Field field && field.isAnnotationPresent(Setting.class)) {
        options.put(field.getAnnotation(Setting.class).value(), option);
      }
    }
    readSettings(parser, options, conf);
    options.forEach((setting, option) -> write(conf, setting, option));
  }

  /** Parses again as if the settings had been typed as options, so they are checked as such. */
  private static void readSettings(
      CommandLine parser, Map<String, OptionSpec> options, Configuration conf) {
    ParseResult typed = parser.getParseResult();
    List<String> words = new ArrayList<>();
    options.forEach(
        (setting, option) -> {
          String value = conf.get(setting);
          if (value != null && !typed.hasMatchedOption(option)) {
            value.strip().lines().forEach(item -> words.add(option.longestName() + "=" + item));
          }
        });
    if (!words.isEmpty()) {
      words.addAll(typed.originalArgs());
      parser.parseArgs(words.toArray(String[]::new));
    }
  }

  private static void write(Configuration conf, String setting, OptionSpec option) {
    Object value = option.getValue();
    if (value == null) {
      return;
    }
    String text =
        value instanceof Collection<?> items
            ? items.stream().map(String::valueOf).collect(joining("\n"))
            : value.toString();
    // Hadoop's XML would drop the first and choke on the second.
    if (text.isEmpty() || text.chars().anyMatch(c -> c < ' ' && c != '\t' && c != '\n')) {
      throw new IllegalArgumentException(
          "Invalid " + option.longestName() + ": it is empty or has a control character");
    }
    conf.set(setting, text);
  }
}
