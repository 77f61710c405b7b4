package org.shufflekit.benchmarks.library;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.shufflekit.benchmarks.hadoop.Ascii;
import org.shufflekit.benchmarks.hadoop.PairSort;
import org.shufflekit.comparators.KeyGroupingComparator;
import org.shufflekit.comparators.KeySortComparator;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.KeyCodec;
import org.shufflekit.keys.KeySchema;
import org.shufflekit.partitioners.CutPoints;
import org.shufflekit.partitioners.NaturalKeyPartitioner;
import org.shufflekit.partitioners.RangePartitioner;

/** The expert's sorts on the stock shuffle, with our key, comparators and partitioners. */
public final class StockKeys {
  public static final KeySchema PAIR = KeySchema.builder().int64("first").int64("second").build();

  private StockKeys() {}

  static void secondarySort(Job job) {
    wire(job, VisitMapper.class, KeyForms.CompositeReducer.class);
    KeyGroupingComparator.configure(job, 1);
    NaturalKeyPartitioner.configure(job, 1);
  }

  static void totalOrder(Job job) throws IOException {
    wire(job, PairMapper.class, PairReducer.class);
    List<CompositeKey> cuts =
        Arrays.stream(PairSort.cuts(job))
            .mapToObj(first -> new CompositeKey(PAIR).add(first).add(Long.MIN_VALUE))
            .toList();
    RangePartitioner.configure(job, CutPoints.ofKeys(KeyCodec.of(PAIR), cuts));
  }

  private static void wire(
      Job job,
      Class<? extends Mapper<?, ?, CompositeKey, Text>> mapper,
      Class<? extends Reducer<CompositeKey, Text, ?, ?>> reducer) {
    job.setMapperClass(mapper);
    job.setMapOutputKeyClass(CompositeKey.class);
    job.setMapOutputValueClass(Text.class);
    job.setSortComparatorClass(KeySortComparator.class);
    job.setReducerClass(reducer);
  }

  static final class VisitMapper extends Mapper<Object, Text, CompositeKey, Text> {
    private final CompositeKey key = new CompositeKey(KeyForms.SCHEMA);
    private final Text user = new Text();

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      byte[] bytes = line.getBytes();
      int first = Ascii.indexOf(bytes, 0, ',');
      user.set(bytes, 0, first);
      long time = Ascii.digits(bytes, first + 1, Ascii.indexOf(bytes, first + 1, ','));
      context.write(key.clear().add(user).add(time), line);
    }
  }

  static final class PairMapper extends Mapper<Object, Text, CompositeKey, Text> {
    private final CompositeKey key = new CompositeKey(PAIR);

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      byte[] bytes = line.getBytes();
      int space = Ascii.indexOf(bytes, 0, ' ');
      key.clear().add(Ascii.digits(bytes, 0, space));
      context.write(key.add(Ascii.signed(bytes, space + 1, line.getLength())), line);
    }
  }

  static final class PairReducer extends Reducer<CompositeKey, Text, LongWritable, Text> {
    private final LongWritable first = new LongWritable();

    @Override
    protected void reduce(CompositeKey key, Iterable<Text> lines, Context context)
        throws IOException, InterruptedException {
      first.set(key.getLong(0));
      for (Text line : lines) {
        context.write(first, line);
      }
    }
  }
}
