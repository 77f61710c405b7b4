package org.shufflekit.benchmarks.micro;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.shufflekit.combiners.Aggregations;
import org.shufflekit.combiners.internal.AggregationTable;
import org.shufflekit.combiners.internal.Onward;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.KeySchema;

/** Adding to a key's sum, among few keys and among more than the processor's caches hold. */
public class TableBenchmark extends Visits {
  private static final byte[] PREFIX = "user".getBytes(UTF_8);

  @Param({"1000", "1000000"})
  public int keys = 1;

  private final SplittableRandom random = new SplittableRandom(1);
  private final byte[] name = Arrays.copyOf(PREFIX, PREFIX.length + 7);
  private final Text user = new Text();
  private final CompositeKey key = new CompositeKey(KeySchema.builder().string("user").build());
  private final LongWritable one = new LongWritable(1);
  private final Map<Text, LongWritable> map = new HashMap<>();
  private final AggregationTable<LongWritable> table =
      new AggregationTable<>(
          Aggregations.sumOfLongs(),
          128 << 20,
          Onward.BLOCKS,
          (k, ko, kl, p, po, pl, s, so, sl) -> {});

  @Benchmark
  public void table() throws IOException, InterruptedException {
    for (int i = 0; i < COUNT; i++) {
      table.add(key.clear().add(nextUser()).encoded(), one);
    }
  }

  @Benchmark
  public void hashMap() {
    for (int i = 0; i < COUNT; i++) {
      LongWritable sum = map.get(nextUser());
      if (sum == null) {
        sum = new LongWritable();
        map.put(new Text(user), sum);
      }
      sum.set(sum.get() + 1);
    }
  }

  /** Made afresh, since reading a million stored keys would miss the cache by itself. */
  private Text nextUser() {
    int rest = random.nextInt(keys);
    for (int i = name.length - 1; i >= PREFIX.length; i--) {
      name[i] = (byte) ('0' + rest % 10);
      rest /= 10;
    }
    user.set(name);
    return user;
  }
}
