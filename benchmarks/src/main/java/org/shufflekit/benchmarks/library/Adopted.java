package org.shufflekit.benchmarks.library;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.shufflekit.benchmarks.hadoop.Ascii;
import org.shufflekit.benchmarks.hadoop.Binning;
import org.shufflekit.benchmarks.hadoop.Driver;
import org.shufflekit.benchmarks.hadoop.DwellTime;
import org.shufflekit.benchmarks.hadoop.NumberSum;
import org.shufflekit.benchmarks.hadoop.PairSort;
import org.shufflekit.combiners.InMapperSum;
import org.shufflekit.combiners.SumCombiner;
import org.shufflekit.inputs.LineInputFormat;
import org.shufflekit.outputs.Bins;
import org.shufflekit.outputs.RowOutputFormat;

/**
 * Runs a hand-written job that has adopted one piece of shufflekit, and keeps its own driver and
 * settings: {@code Adopted NAME INPUT OUTPUT}.
 */
public final class Adopted {
  private Adopted() {}

  public static void main(String[] arguments) throws Exception {
    Driver.runAndExit(arguments, Adopted::configure);
  }

  private static void configure(String name, Job job) throws IOException {
    switch (name) {
      case "moved-count" -> SplitMappers.movedCount(job);
      case "moved-sort" -> SplitMappers.movedSort(job);
      case "comparators" -> StockKeys.secondarySort(job);
      case "range-partitioner" -> StockKeys.totalOrder(job);
      case "sum-combiner" -> {
        DwellTime.textbook(job);
        job.setCombinerClass(SumCombiner.class);
      }
      case "in-mapper-sum" -> {
        DwellTime.expert(job);
        job.setMapperClass(TableMapper.class);
      }
      case "bins" -> {
        Binning.mapOnly(job, TagMapper.class);
        Bins.configure(job);
      }
      case "line-input" -> {
        NumberSum.expert(job);
        LineInputFormat.configure(job);
      }
      case "row-output" -> {
        PairSort.expert(job);
        RowOutputFormat.configure(job);
      }
      default -> throw new IllegalArgumentException("Invalid job: " + name);
    }
  }

  static final class TableMapper extends DwellTime.ExpertMapper {
    private final LongWritable minutes = new LongWritable();
    private InMapperSum<Text, LongWritable> table;

    @Override
    protected void setup(Context context) {
      table = new InMapperSum<>(context);
    }

    @Override
    protected void add(Text key, long amount, Context context)
        throws IOException, InterruptedException {
      minutes.set(amount);
      table.add(key, minutes);
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      table.flush();
    }
  }

  static final class TagMapper extends Mapper<Object, Text, Text, NullWritable> {
    private Bins bins;

    @Override
    protected void setup(Context context) throws IOException {
      bins = new Bins(context);
    }

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      int start = Ascii.afterLast(line, ' ');
      bins.bin(line.getBytes(), start, line.getLength() - start).write(line, NullWritable.get());
    }

    @Override
    protected void cleanup(Context context) throws IOException {
      bins.close();
    }
  }
}
