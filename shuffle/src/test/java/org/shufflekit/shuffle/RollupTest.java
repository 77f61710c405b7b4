package org.shufflekit.shuffle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shufflekit.combiners.Aggregations;
import org.shufflekit.keys.IgnoreCase;

class RollupTest {
  @TempDir java.nio.file.Path folder;

  record Sales(@IgnoreCase String region, BigDecimal size, int level, @IgnoreCase String channel) {}

  static final class Parse extends Mapper<LongWritable, Text, Sales, LongWritable> {
    @Override
    protected void map(LongWritable offset, Text row, Context context)
        throws IOException, InterruptedException {
      String[] cells = row.toString().split(",", -1);
      BigDecimal size = cells[1].isEmpty() ? null : new BigDecimal(cells[1]);
      context.write(
          new Sales(cells[0], size, 99, cells[2]), new LongWritable(Long.parseLong(cells[3])));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"blocks", "stock"})
  void subtotalsKeepFirstSpellingsAndStayApartFromRealNulls(String path) throws Exception {
    TextJob run =
        new TextJob(folder, path, 3)
            .reading(
                List.of("North,1.50,Web,1", "NORTH,1.5,WEB,2", "North,,Web,4", "South,2,Web,8"))
            .tiny(20, 4096);
    assertThat(
            run.rows(
                Shuffle.on(Sales.class)
                    .totalOrder()
                    .map(Parse.class, LongWritable.class)
                    .aggregate(Aggregations.sumOfLongs())
                    .rollup("level")))
        .containsExactly(
            "Sales[region=North, size=1.50, level=2, channel=Web]\t3",
            "Sales[region=North, size=null, level=1, channel=Web]\t7",
            "Sales[region=North, size=null, level=2, channel=Web]\t4",
            "Sales[region=South, size=2, level=2, channel=Web]\t8",
            "Sales[region=South, size=null, level=1, channel=Web]\t8",
            "Sales[region=null, size=null, level=0, channel=Web]\t15");
  }
}
