package org.shufflekit.jobs.uservisitsavro;

import java.io.IOException;
import java.time.Instant;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.RowInputFormat;
import org.shufflekit.inputs.RowLayout;
import org.shufflekit.inputs.RowMapper;
import org.shufflekit.keys.avro.AvroKeys;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.outputs.RowSchema;
import org.shufflekit.runner.JobCommand;
import org.shufflekit.shuffle.Shuffle;
import picocli.CommandLine.Command;

/** A secondary sort whose key is an Avro record, ordered as its schema says. */
@Command(
    name = "user-visits-avro",
    description = {"user-visits, with an Avro key.", "Rows are: timestamp, user"},
    footer = "  ./shufflekit user-visits-avro jobs/user-visits-avro/samples -")
public final class UserVisitsAvro extends JobCommand {
  static final Schema VISIT =
      SchemaBuilder.record("Visit")
          .fields()
          .requiredString("user")
          .requiredLong("second")
          .requiredInt("nano")
          .endRecord();

  record FirstVisit(Instant time, String user) {}

  static final class VisitMapper extends RowMapper<AvroKey<GenericRecord>, NullWritable> {
    private final AvroKey<GenericRecord> key = new AvroKey<>(new GenericData.Record(VISIT));

    @Override
    protected void map(Row row, Context context) throws IOException, InterruptedException {
      key.datum().put("user", row.string(1));
      key.datum().put("second", row.epochSecond(0));
      key.datum().put("nano", row.nano(0));
      context.write(key, NullWritable.get());
    }
  }

  static final class VisitReducer
      extends Reducer<AvroKey<GenericRecord>, NullWritable, FirstVisit, Long> {
    @Override
    protected void reduce(
        AvroKey<GenericRecord> key, Iterable<NullWritable> visits, Context context)
        throws IOException, InterruptedException {
      // Read the key now: it is refilled with each later visit.
      GenericRecord visit = key.datum();
      Instant time = Instant.ofEpochSecond((long) visit.get("second"), (int) visit.get("nano"));
      FirstVisit first = new FirstVisit(time, visit.get("user").toString());
      long count = 0;
      for (NullWritable unused : visits) {
        count++;
      }
      context.write(first, count);
    }
  }

  @Override
  protected void configure(Job job) throws IOException {
    RowInputFormat.configure(
        job, RowLayout.builder().timestamp("timestamp").string("user").build());
    RowSchema.Builder first = RowSchema.builder().timestamp("first_visit").followedBy(", ");
    RowOutputFormat.configure(job, first.string("user").int64("visits").name("UserVisits").build());
    Shuffle.on(AvroKeys.of(VISIT))
        .groupBy("user")
        .map(VisitMapper.class, NullWritable.class)
        .reduce(VisitReducer.class)
        .applyTo(job);
  }

  public static void main(String[] arguments) {
    new UserVisitsAvro().runAndExit(arguments);
  }
}
