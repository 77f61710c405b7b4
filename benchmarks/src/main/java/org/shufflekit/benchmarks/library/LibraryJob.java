package org.shufflekit.benchmarks.library;

import java.io.IOException;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.shufflekit.benchmarks.data.ActionRecords;
import org.shufflekit.benchmarks.hadoop.AvroSort;
import org.shufflekit.inputs.avro.AvroRecordInputFormat;
import org.shufflekit.keys.avro.AvroKeys;
import org.shufflekit.outputs.RowFormat;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.outputs.avro.AvroRows;
import org.shufflekit.runner.JobCommand;
import org.shufflekit.shuffle.Shuffle;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs a job that is built on the libraries throughout: {@code --job NAME INPUT OUTPUT}. */
@Command(name = "library-job")
public final class LibraryJob extends JobCommand {
  @Option(names = "--job", required = true)
  String name = "";

  public static void main(String[] arguments) {
    new LibraryJob().runAndExit(arguments);
  }

  @Override
  protected void configure(Job job) throws IOException {
    switch (name) {
      case "split-mapper" -> SplitMappers.countOnOurFormats(job);
      case "composite-key" -> KeyForms.composite(job);
      case "record-key" -> KeyForms.record(job);
      case "text-record-key" -> KeyForms.recordOfText(job);
      case "avro-key" -> KeyForms.avro(job);
      case "avro-records" -> sortAvroRecords(job);
      default -> throw new IllegalArgumentException("Invalid job: " + name);
    }
  }

  private static void sortAvroRecords(Job job) throws IOException {
    job.setInputFormatClass(AvroRecordInputFormat.class);
    AvroRows.configure(job, ActionRecords.SCHEMA);
    RowOutputFormat.setFormat(job, RowFormat.AVRO);
    Shuffle.on(AvroKeys.of(ActionRecords.SCHEMA))
        .groupBy("user")
        .map(RecordMapper.class, NullWritable.class)
        .reduce(AvroSort.RecordReducer.class)
        .applyTo(job);
  }

  static final class RecordMapper
      extends Mapper<AvroKey<GenericRecord>, NullWritable, AvroKey<GenericRecord>, NullWritable> {}
}
