package org.shufflekit.benchmarks.library;

import java.io.IOException;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.shufflekit.benchmarks.hadoop.GroupedSort;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.RowInputFormat;
import org.shufflekit.inputs.RowLayout;
import org.shufflekit.inputs.RowMapper;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.KeyCodec;
import org.shufflekit.keys.KeySchema;
import org.shufflekit.keys.avro.AvroKeys;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.outputs.RowSchema;
import org.shufflekit.shuffle.Shuffle;

/** One secondary sort with each form of key: rows grouped by user and ordered by time. */
public final class KeyForms {
  public static final KeySchema SCHEMA = KeySchema.builder().string("user").int64("time").build();

  /** The plainest record key. */
  public record Visit(String user, long time) {}

  /** A record key that needs no string. */
  public record TextVisit(Text user, long time) {}

  private KeyForms() {}

  /** Not a constant, or the other forms of key would pay for loading Avro. */
  public static Schema avroSchema() {
    return SchemaBuilder.record("Visit")
        .fields()
        .requiredString("user")
        .requiredLong("time")
        .endRecord();
  }

  static void composite(Job job) throws IOException {
    sort(job, KeyCodec.of(SCHEMA), CompositeMapper.class, CompositeReducer.class);
  }

  static void record(Job job) throws IOException {
    sort(job, KeyCodec.of(Visit.class), VisitMapper.class, VisitReducer.class);
  }

  static void recordOfText(Job job) throws IOException {
    sort(job, KeyCodec.of(TextVisit.class), TextVisitMapper.class, TextVisitReducer.class);
  }

  static void avro(Job job) throws IOException {
    sort(job, AvroKeys.of(avroSchema()), AvroMapper.class, AvroReducer.class);
  }

  private static <K> void sort(
      Job job,
      KeyCodec<K> codec,
      Class<? extends RowMapper<K, Text>> mapper,
      Class<? extends Reducer<K, Text, ?, ?>> reducer)
      throws IOException {
    RowInputFormat.configure(
        job, RowLayout.builder().string("user").int64("time").string("action").build());
    RowOutputFormat.configure(job, RowSchema.lines("row"));
    Shuffle.on(codec).groupBy("user").map(mapper, Text.class).reduce(reducer).applyTo(job);
  }

  static final class CompositeMapper extends RowMapper<CompositeKey, Text> {
    private final CompositeKey key = new CompositeKey(SCHEMA);

    @Override
    protected void map(Row row, Context context) throws IOException, InterruptedException {
      context.write(key.clear().add(row.text(0)).add(row.longValue(1)), row.line());
    }
  }

  static final class VisitMapper extends RowMapper<Visit, Text> {
    @Override
    protected void map(Row row, Context context) throws IOException, InterruptedException {
      context.write(new Visit(row.string(0), row.longValue(1)), row.line());
    }
  }

  static final class TextVisitMapper extends RowMapper<TextVisit, Text> {
    @Override
    protected void map(Row row, Context context) throws IOException, InterruptedException {
      context.write(new TextVisit(row.text(0), row.longValue(1)), row.line());
    }
  }

  static final class AvroMapper extends RowMapper<AvroKey<GenericRecord>, Text> {
    private final AvroKey<GenericRecord> key = new AvroKey<>(new GenericData.Record(avroSchema()));

    @Override
    protected void map(Row row, Context context) throws IOException, InterruptedException {
      key.datum().put(0, row.string(0));
      key.datum().put(1, row.longValue(1));
      context.write(key, row.line());
    }
  }

  static final class CompositeReducer extends GroupedSort.LineReducer<CompositeKey> {}

  static final class VisitReducer extends GroupedSort.LineReducer<Visit> {}

  static final class TextVisitReducer extends GroupedSort.LineReducer<TextVisit> {}

  static final class AvroReducer extends GroupedSort.LineReducer<AvroKey<GenericRecord>> {}
}
