package org.shufflekit.shuffle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TotalOrderTest {
  private static final List<String> SORTED =
      IntStream.range(0, 20_000).mapToObj(i -> "u%05d,1,".formatted(i)).toList();

  @TempDir java.nio.file.Path folder;

  private static FinalStep sort(Class<? extends Mapper<?, ?, Event, Text>> mapper) {
    return Shuffle.on(Event.class).totalOrder().stable().map(mapper, Text.class).dropKeys();
  }

  private static void assertBalanced(List<List<String>> parts, List<String> input) {
    assertThat(parts.stream().flatMap(List::stream).toList())
        .isEqualTo(input.stream().sorted(Event.ROW_ORDER).toList());
    assertThat(parts)
        .allSatisfy(
            part -> assertThat(part.size()).isLessThan(input.size() * 4 / 3 / parts.size()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"in", "in.gz"})
  void sortedInputIsBalanced(String name) throws Exception {
    TextJob run = new TextJob(folder, "blocks", 4);
    FileInputFormat.addInputPath(run.job, run.file(name, SORTED));
    assertBalanced(run.parts(sort(Event.Rows.class)), SORTED);
  }

  @Test
  void aPlainSortSharesAHotKeyAmongParts() throws Exception {
    List<String> rows =
        IntStream.range(0, 20_000)
            .mapToObj(i -> (i % 10 == 0 ? "u" + i : "hot") + ",1," + i)
            .toList();
    TextJob run = new TextJob(folder, "blocks", 3).reading(rows).tiny(20_000, 1 << 20);
    assertBalanced(run.parts(sort(Event.Rows.class)), rows);
  }

  /** Fails without its cache file, and writes every row on the side too. */
  static final class NeedsATask extends Mapper<LongWritable, Text, Event, Text> {
    private MultipleOutputs<Event, Text> side;

    @Override
    protected void setup(Context context) throws IOException {
      if (context.getCacheFiles() != null) {
        Files.readAllLines(java.nio.file.Path.of(context.getCacheFiles()[0].getFragment()));
      }
      side = new MultipleOutputs<>(context);
    }

    @Override
    protected void map(LongWritable offset, Text row, Context context)
        throws IOException, InterruptedException {
      context.getCounter("test", "rows").increment(1);
      side.write("side", row, NullWritable.get());
      context.write(Event.of(row.toString()), row);
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      side.close();
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void samplingLeavesNoCountOrSideOutputAndServesTheDistributedCache(boolean cached)
      throws Exception {
    TextJob run = new TextJob(folder, "blocks", 2).reading(SORTED);
    MultipleOutputs.addNamedOutput(
        run.job, "side", TextOutputFormat.class, Text.class, NullWritable.class);
    if (cached) {
      run.job.addCacheFile(
          java.net.URI.create(
              run.file("lookup", List.of("x")) + "#lookup-" + folder.getFileName()));
    }
    assertBalanced(run.parts(sort(NeedsATask.class)), SORTED);
    assertThat(run.job.getCounters().findCounter("test", "rows").getValue())
        .isEqualTo(SORTED.size());
    assertThat(Files.readAllLines(run.output().resolve("side-m-00000"))).isEqualTo(SORTED);
    assertThat(run.output()).isDirectoryNotContaining("glob:**side-m-00001");
  }

  @Test
  void givenCutsSetTheReducersAndNeverPartAGroup() throws Exception {
    TextJob run = new TextJob(folder, "blocks", 9).reading(List.of("b,1,", "a,1,", "b,9,", "c,1,"));
    assertThat(
            run.parts(
                Shuffle.on(Event.class)
                    .groupBy("user")
                    .totalOrder(List.of(new Event("b", 5L)))
                    .map(Event.Rows.class, Text.class)
                    .dropKeys()))
        .containsExactly(List.of("a,1,"), List.of("b,9,", "b,1,", "c,1,"));
  }
}
