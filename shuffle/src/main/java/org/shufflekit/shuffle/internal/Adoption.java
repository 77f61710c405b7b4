package org.shufflekit.shuffle.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.internal.LineMapper;
import org.shufflekit.shuffle.Input;

/** Takes into a plan what the job was given beforehand, or refuses it. Nothing is overwritten. */
final class Adoption {
  private static final String DELEGATING_FORMAT =
      "org.apache.hadoop.mapreduce.lib.input.DelegatingInputFormat";
  private static final String DELEGATING_MAPPER =
      "org.apache.hadoop.mapreduce.lib.input.DelegatingMapper";

  private Adoption() {}

  static void adopt(Plan plan, Configuration conf) {
    plan.combiner = either(plan.combiner, conf, MRJobConfig.COMBINE_CLASS_ATTR);
    plan.reducer = either(plan.reducer, conf, MRJobConfig.REDUCE_CLASS_ATTR);
    plan.partitioner = either(plan.partitioner, conf, MRJobConfig.PARTITIONER_CLASS_ATTR);
    for (String comparator :
        List.of(
            MRJobConfig.KEY_COMPARATOR,
            MRJobConfig.GROUP_COMPARATOR_CLASS,
            MRJobConfig.COMBINER_GROUP_COMPARATOR_CLASS)) {
      if (conf.get(comparator) != null) {
        throw new IllegalArgumentException(
            "Cannot use the comparator %s, set as %s: the key and groupBy give a Shuffle its order"
                .formatted(conf.get(comparator), comparator));
      }
    }
    Source first = plan.sources.get(0);
    LineMapper.remove(conf);
    if (!DELEGATING_MAPPER.equals(conf.get(MRJobConfig.MAP_CLASS_ATTR))) {
      var unused = either(first.mapper(), conf, MRJobConfig.MAP_CLASS_ATTR);
    }
    if (first.setup() != null) {
      PlanRules.refuse(
          conf.get(FileInputFormat.INPUT_DIR) != null
              || conf.get(MultipleInputs.DIR_FORMATS) != null,
          "read the job's own input paths: the Shuffle has its own inputs, and no map() for those");
    } else if (DELEGATING_FORMAT.equals(conf.get(MRJobConfig.INPUT_FORMAT_CLASS_ATTR))) {
      plan.sources.remove(0);
      plan.sources.addAll(0, multipleInputs(first, conf));
    }
  }

  private static @Nullable Class<?> either(
      @Nullable Class<?> asked, Configuration conf, String setting) {
    Class<?> earlier = Classes.named(conf, setting);
    if (asked != null && earlier != null && asked != earlier) {
      throw new IllegalArgumentException(
          "Cannot use both %s and %s, which the job has as %s"
              .formatted(asked.getName(), earlier.getName(), setting));
    }
    return asked != null ? asked : earlier;
  }

  /** Hadoop keeps one mapper for a path that was added twice. Here each addition is read. */
  private static List<Source> multipleInputs(Source fallback, Configuration conf) {
    List<String> mappers = new ArrayList<>(conf.getStringCollection(MultipleInputs.DIR_MAPPERS));
    List<Source> sources = new ArrayList<>();
    for (String entry : conf.getStringCollection(MultipleInputs.DIR_FORMATS)) {
      int end = entry.indexOf(';');
      PlanRules.refuse(
          end < 0 || end != entry.lastIndexOf(';'),
          "read '"
              + entry
              + "' from MultipleInputs, which breaks on commas and semicolons in a"
              + " path: use Shuffle.input");
      Class<?> mapper = fallback.mapper();
      if (!mappers.isEmpty() && mappers.get(0).regionMatches(0, entry, 0, end + 1)) {
        mapper = Classes.load(conf, mappers.remove(0).substring(end + 1));
      }
      Input.Setup setup =
          job -> {
            job.getConfiguration()
                .set(MRJobConfig.INPUT_FORMAT_CLASS_ATTR, entry.substring(end + 1));
            FileInputFormat.setInputPaths(job, new Path(entry.substring(0, end)));
          };
      sources.add(new Source(mapper, fallback.valueClass(), setup, Map.of()));
    }
    return sources;
  }
}
