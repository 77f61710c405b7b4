package org.shufflekit.combiners;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.shufflekit.combiners.internal.AggregationTable;
import org.shufflekit.combiners.internal.Onward;
import org.shufflekit.combiners.internal.PartialMerger;
import org.shufflekit.keys.internal.ByteSink;

/** Computes an aggregation directly and along shuffled, split routes, which must all agree. */
final class AnyOrder {
  private static final byte[] KEY = "key".getBytes(UTF_8);

  private AnyOrder() {}

  static <V, R> R result(Aggregation<V, R> aggregation, List<? extends V> values) throws Exception {
    PartialMerger<R> direct = new PartialMerger<>(aggregation);
    for (V value : values) {
      direct.add(value);
    }
    Configuration conf = new Configuration(false);
    aggregation.store(conf);
    for (int seed = 0; seed < 4; seed++) {
      Object routed =
          throughTables(
              aggregation, values, new PartialMerger<>(Aggregation.load(conf)), new Random(seed));
      assertThat(routed).as("route %d of %s", seed, values).hasToString(direct.result().toString());
    }
    return direct.result();
  }

  private static <V> Object throughTables(
      Aggregation<V, ?> aggregation,
      List<? extends V> values,
      PartialMerger<?> reducer,
      Random random)
      throws Exception {
    List<V> shuffled = new ArrayList<>(values);
    Collections.shuffle(shuffled, random);
    AggregationTable<V> combiner =
        new AggregationTable<>(
            aggregation,
            1 << 20,
            Onward.BLOCKS,
            (k, ko, kl, p, po, pl, partial, offset, length) ->
                reducer.merge(partial, offset, length));
    AggregationTable<V> mapper =
        new AggregationTable<>(aggregation, 1 << 20, Onward.BLOCKS, combiner::addPartial);
    for (V value : shuffled) {
      mapper.add(KEY, KEY.length, 0, value);
      if (random.nextInt(4) == 0) {
        mapper.flush();
      }
      if (random.nextInt(8) == 0) {
        combiner.flush();
        reserialize(reducer);
      }
    }
    mapper.flush();
    combiner.flush();
    return reducer.result();
  }

  private static void reserialize(PartialMerger<?> merger) throws IOException {
    ByteSink partial = new ByteSink();
    merger.writePartial(partial);
    merger.reset();
    merger.merge(partial.bytes(), 0, partial.length());
  }
}
