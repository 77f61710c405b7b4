package org.shufflekit.shuffle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shufflekit.shuffle.internal.Transport;

/** Holds the estimates in docs/cluster.md to the sizing code, and the estimator to a real job. */
class SizingEstimateTest {
  private static final long TB = 1_000_000_000_000L;
  private static final long MIB = 1 << 20;

  /** A default container's heap, less Hadoop's sort buffer. */
  private static final long MAP_HEAP = (819 - 100) * MIB;

  record Id(long id) {}

  static final class Spread extends Mapper<LongWritable, Text, Id, Text> {
    @Override
    protected void map(LongWritable offset, Text row, Context context)
        throws IOException, InterruptedException {
      context.write(new Id(1L << 62 | (offset.get() * 0x9E3779B97F4A7C15L) >>> 2), row);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void theManualsTableIsWhatTheSizingCodeGives(int column) throws IOException {
    Map<String, String> table = column(column);
    Configuration conf = new Configuration();
    conf.set("mapreduce.framework.name", "yarn");
    conf.set(MRJobConfig.NUM_REDUCES, table.get("Reducers").replace(",", ""));
    for (String setting :
        List.of(MRJobConfig.REDUCE_MEMORY_MB, MRJobConfig.SHUFFLE_INPUT_BUFFER_PERCENT)) {
      conf.set(setting, table.get("`" + setting + "`"));
    }
    long input = Long.parseLong(table.get("Input").replace(" TB", "")) * TB;
    long split = Long.parseLong(table.get("Split").replace(" MiB", "")) * MIB;

    SizingEstimate job = new SizingEstimate(conf, input, split, MAP_HEAP);

    boolean blocks = job.transport.blocks();
    Function<String, String> ofBlocks = figure -> blocks ? figure : "none";
    Map<String, String> figures = new LinkedHashMap<>();
    figures.put("Map tasks", rounded(job.maps));
    figures.put("Shuffle chosen", blocks ? "blocks" : "stock");
    figures.put("Runs", ofBlocks.apply(rounded(job.runs)));
    figures.put("Mean block size", ofBlocks.apply(rounded(job.blockBytes) + " B"));
    figures.put("A reducer's budget", rounded(Transport.reducerBudget(conf) / MIB) + " MiB");
    figures.put("Open blocks, at most", ofBlocks.apply(rounded(job.openBlockBytes / MIB) + " MiB"));
    figures.put("Records that Hadoop sorts", rounded(job.hadoopRecords / 1e6) + " million");
    figures.put("Shuffled, uncompressed", rounded((double) job.shuffledBytes / TB) + " TB");
    assertThat(table).containsAllEntriesOf(figures);
    assertThat(job.openBlockBytes).isLessThanOrEqualTo(Transport.reducerBudget(conf));
  }

  @ParameterizedTest
  @ValueSource(strings = {"blocks", "stock"})
  void theEstimateMatchesARealJobsCounters(String path, @TempDir Path folder) throws Exception {
    int rows = 40_000;
    long input = (long) rows * SizingEstimate.ROW_BYTES;
    TextJob run =
        new TextJob(folder, path, 2)
            .reading(Collections.nCopies(rows, "x".repeat(SizingEstimate.ROW_BYTES - 1)))
            .tiny(input / 2, 900_000);
    // Then Hadoop carries the blocks themselves, as it does on a cluster.
    run.conf.setBoolean(MRJobConfig.MR_ENCRYPTED_INTERMEDIATE_DATA, true);
    run.rows(Shuffle.on(Id.class).map(Spread.class, Text.class));

    SizingEstimate estimate = new SizingEstimate(run.conf, input, input / 2, MAP_HEAP);

    assertThat(estimate.shuffledBytes)
        .isCloseTo(run.counter(TaskCounter.MAP_OUTPUT_MATERIALIZED_BYTES), withinPercentage(0.1));
    assertThat(estimate.hadoopRecords)
        .isCloseTo(run.counter(TaskCounter.MAP_OUTPUT_RECORDS), withinPercentage(5));
  }

  /** One column of the table under "Worked estimates", by the names of its rows. */
  private static Map<String, String> column(int column) throws IOException {
    Map<String, String> cells = new LinkedHashMap<>();
    try (Stream<String> lines = Files.lines(Path.of("../docs/cluster.md"))) {
      lines
          .dropWhile(line -> !line.endsWith("# Worked estimates"))
          .dropWhile(line -> !line.startsWith("|"))
          .takeWhile(line -> line.startsWith("|"))
          .map(line -> line.split("\\|", -1))
          .forEach(row -> cells.put(row[1].strip(), row[1 + column].strip()));
    }
    return cells;
  }

  /** To three significant digits. */
  private static String rounded(Number value) {
    BigDecimal digits =
        new BigDecimal(value.toString()).round(new MathContext(3)).stripTrailingZeros();
    return String.format(Locale.ROOT, "%,." + Math.max(0, digits.scale()) + "f", digits);
  }
}
