package org.shufflekit.shuffle.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.HexFormat;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.jspecify.annotations.Nullable;
import org.shufflekit.shuffle.Input;

/**
 * One input of a job with its mapper.
 *
 * @param setup what makes the settings; null for the job's own input, and once they are made
 * @param settings where this input's configuration differs from the job's, its format included
 */
public record Source(
    Class<?> mapper,
    Class<?> valueClass,
    Input.@Nullable Setup setup,
    Map<String, String> settings) {
  private static final String FORMAT = MRJobConfig.INPUT_FORMAT_CLASS_ATTR;

  public static Source ofJob(Class<?> mapper, Class<?> valueClass) {
    return new Source(mapper, valueClass, null, Map.of());
  }

  /** Runs the setup, if there is one, and notes the input format. */
  Source resolve(Configuration conf) throws IOException {
    if (setup == null) {
      return with(Map.of(FORMAT, conf.get(FORMAT, TextInputFormat.class.getName())));
    }
    Job scratch = Job.getInstance(conf);
    Configuration own = scratch.getConfiguration();
    own.unset(FileInputFormat.INPUT_DIR);
    own.unset(FORMAT);
    setup.configure(scratch);
    Map<String, String> changes = changes(conf, own);
    changes.put(FORMAT, own.get(FORMAT, TextInputFormat.class.getName()));
    changes.put(FileInputFormat.INPUT_DIR, own.get(FileInputFormat.INPUT_DIR, ""));
    return with(changes);
  }

  /** Takes in what the format noted in its copy of the configuration while it made splits. */
  Source withChanges(Configuration job, Configuration own) {
    Map<String, String> merged = new TreeMap<>(settings);
    merged.putAll(changes(job, own));
    return with(merged);
  }

  private Source with(Map<String, String> settings) {
    return new Source(mapper, valueClass, null, settings);
  }

  private static Map<String, String> changes(Configuration before, Configuration after) {
    Map<String, String> changes = new TreeMap<>();
    for (Map.Entry<String, String> entry : after) {
      if (!entry.getValue().equals(before.getRaw(entry.getKey()))) {
        changes.put(entry.getKey(), entry.getValue());
      }
    }
    return changes;
  }

  /** Whether this is the job's own input, which has no settings of its own. */
  boolean sharesConfiguration() {
    return settings.size() == 1;
  }

  /** Lays this input's settings over a configuration that is a copy, or a task's own. */
  Configuration overlay(Configuration conf) {
    settings.forEach(
        (name, value) -> {
          if (!name.equals(FORMAT)) {
            conf.set(name, value);
          }
        });
    return conf;
  }

  String formatName() {
    return requireNonNull(settings.get(FORMAT));
  }

  @SuppressWarnings("unchecked") // Hadoop never checks a format against its mapper either.
  <A, B> InputFormat<A, B> newFormat(Configuration conf) {
    return Classes.instantiate(Classes.load(conf, formatName()), InputFormat.class, conf);
  }

  @SuppressWarnings("unchecked") // The public API checked the types.
  <A, B, K, V> Mapper<A, B, K, V> newMapper(Configuration conf) {
    return Classes.instantiate(mapper, Mapper.class, conf);
  }

  void store(Configuration conf, String prefix) {
    conf.set(prefix + "mapper", mapper.getName());
    conf.set(prefix + "value", valueClass.getName());
    // In hex, so that Hadoop neither expands nor trims the values on the way.
    StringJoiner encoded = new StringJoiner(",");
    settings.forEach((name, value) -> encoded.add(hex(name)).add(hex(value)));
    conf.set(prefix + "settings", encoded.toString());
  }

  static Source load(Configuration conf, String prefix) {
    String[] encoded = conf.get(prefix + "settings").split(",", -1);
    Map<String, String> settings = new TreeMap<>();
    for (int i = 0; i + 1 < encoded.length; i += 2) {
      settings.put(text(encoded[i]), text(encoded[i + 1]));
    }
    return new Source(
        Classes.load(conf, conf.get(prefix + "mapper")),
        Classes.load(conf, conf.get(prefix + "value")),
        null,
        settings);
  }

  private static String hex(String text) {
    return HexFormat.of().formatHex(text.getBytes(UTF_8));
  }

  private static String text(String hex) {
    return new String(HexFormat.of().parseHex(hex), UTF_8);
  }
}
