package org.shufflekit.jobs.aggregate;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;
import org.jspecify.annotations.Nullable;
import org.shufflekit.combiners.Cells;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.EncodedKey;
import org.shufflekit.keys.FieldType;
import org.shufflekit.partitioners.NaturalKeyPartitioner;
import org.shufflekit.tables.Column;

/** Makes one row of the results of a group's keys, which {@link Query} describes. */
final class ResultReducer extends Reducer<CompositeKey, Cells, NullWritable, Cells> {
  private final Cells row = new Cells();
  private Query query;
  private List<Operand> operands;
  private List<Text> groupTexts;
  private int[] distinctMeasures;
  private long[] distinctCounts;
  private boolean sawGroup;

  @Override
  protected void setup(Context context) {
    query = Query.load(context.getConfiguration());
    operands = query.operands();
    groupTexts = Stream.generate(Text::new).limit(query.groups()).toList();
    distinctMeasures = query.distinctMeasures();
    distinctCounts = new long[query.measures().size()];
  }

  @Override
  protected void reduce(CompositeKey key, Iterable<Cells> results, Context context)
      throws IOException, InterruptedException {
    sawGroup = true;
    Arrays.fill(distinctCounts, 0);
    Cells last = null;
    for (Cells result : results) {
      for (int measure : distinctMeasures) {
        boolean isItsValue = result.get(measure) instanceof LongWritable rows && rows.get() > 0;
        distinctCounts[measure] += isItsValue ? 1 : 0;
      }
      last = result;
    }
    // Nulls sort last, so the last result is that of the other measures.
    write(key, requireNonNull(last), context);
  }

  /** Even no rows have a grand total. If its reducer got nothing, the input was empty. */
  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    if (sawGroup || (query.groups() > 0 && !query.rollup())) {
      return;
    }
    CompositeKey total = new CompositeKey(Column.keyOf(query.groupKey()));
    for (int i = 0; i < query.groups(); i++) {
      total.addNull();
    }
    EncodedKey bytes = (query.rollup() ? total.add(0L) : total).encoded();
    int owner =
        NaturalKeyPartitioner.partition(
            bytes.bytes(), 0, bytes.orderedLength(), context.getNumReduceTasks());
    if (owner == context.getTaskAttemptID().getTaskID().getId()) {
      Cells nothing = new Cells();
      query.measures().forEach(m -> nothing.add(m.function().counts() ? Long.valueOf(0) : null));
      write(total, nothing, context);
    }
  }

  private void write(CompositeKey key, Cells results, Context context)
      throws IOException, InterruptedException {
    row.clear();
    for (int i = 0; i < query.groups(); i++) {
      boolean isText = query.read().get(i).type() == FieldType.STRING && !key.isNull(i);
      row.add(isText ? key.getText(i, groupTexts.get(i)) : key.get(i));
    }
    for (int i = 0; i < results.size(); i++) {
      row.add(cellOf(i, results.get(i)));
    }
    if (query.rollup()) {
      row.add(key.getLong(query.groups()));
    }
    context.write(NullWritable.get(), row);
  }

  private @Nullable Object cellOf(int place, @Nullable Object result) {
    Measure measure = query.measures().get(place);
    return switch (measure.function()) {
      case DISTINCT -> Long.valueOf(distinctCounts[place]);
      case MIN, MAX -> operands.get(measure.column()).cellOf(result);
      case COUNT, SUM, MEAN -> result;
    };
  }
}
