package org.shufflekit.benchmarks.hadoop;

import java.io.IOException;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.io.BinaryData;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.avro.mapreduce.AvroKeyInputFormat;
import org.apache.avro.mapreduce.AvroKeyOutputFormat;
import org.apache.avro.util.Utf8;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.shufflekit.benchmarks.data.ActionRecords;

/** Avro records of actions, grouped by user and ordered by time, from Avro files to Avro files. */
public final class AvroSort {
  private AvroSort() {}

  /** The record is the key, and Avro compares its bytes. */
  static void withAvroComparator(Job job) {
    wireFormats(job);
    AvroJob.setMapOutputKeySchema(job, ActionRecords.SCHEMA);
    job.setMapOutputValueClass(NullWritable.class);
    job.setPartitionerClass(ByUser.class);
    job.setGroupingComparatorClass(UserGrouping.class);
    job.setReducerClass(RecordReducer.class);
  }

  /** Avro stays out of the shuffle, where a Writable key is quicker. */
  static void expert(Job job) {
    wireFormats(job);
    job.setMapperClass(ExpertMapper.class);
    UserTime.wire(job);
    job.setMapOutputValueClass(Text.class);
    job.setReducerClass(ExpertReducer.class);
  }

  private static void wireFormats(Job job) {
    // The default model reflects, and makes a String of every string.
    AvroJob.setDataModelClass(job, GenericData.class);
    job.setInputFormatClass(AvroKeyInputFormat.class);
    AvroJob.setInputKeySchema(job, ActionRecords.SCHEMA);
    job.setOutputFormatClass(AvroKeyOutputFormat.class);
    AvroJob.setOutputKeySchema(job, ActionRecords.SCHEMA);
  }

  static final class ByUser extends Partitioner<AvroKey<GenericRecord>, NullWritable> {
    @Override
    public int getPartition(AvroKey<GenericRecord> key, NullWritable value, int partitions) {
      return (key.datum().get(0).hashCode() & Integer.MAX_VALUE) % partitions;
    }
  }

  /** A record's encoding starts with that of its first field. */
  static final class UserGrouping extends WritableComparator {
    private static final Schema USER = Schema.create(Schema.Type.STRING);

    @Override
    public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
      return BinaryData.compare(a, aStart, aLength, b, bStart, bLength, USER);
    }
  }

  /** Writes the key as it is refilled for each value. */
  public static final class RecordReducer
      extends Reducer<AvroKey<GenericRecord>, NullWritable, AvroKey<GenericRecord>, NullWritable> {
    @Override
    protected void reduce(
        AvroKey<GenericRecord> key, Iterable<NullWritable> values, Context context)
        throws IOException, InterruptedException {
      for (NullWritable value : values) {
        context.write(key, value);
      }
    }
  }

  static final class ExpertMapper
      extends Mapper<AvroKey<GenericRecord>, NullWritable, UserTime, Text> {
    private final UserTime key = new UserTime();
    private final Text action = new Text();

    @Override
    protected void map(AvroKey<GenericRecord> input, NullWritable none, Context context)
        throws IOException, InterruptedException {
      GenericRecord record = input.datum();
      copy((Utf8) record.get(0), key.user);
      key.time = (Long) record.get(1);
      copy((Utf8) record.get(2), action);
      context.write(key, action);
    }

    private static void copy(Utf8 from, Text to) {
      to.set(from.getBytes(), 0, from.getByteLength());
    }
  }

  static final class ExpertReducer
      extends Reducer<UserTime, Text, AvroKey<GenericRecord>, NullWritable> {
    private final GenericRecord record = new GenericData.Record(ActionRecords.SCHEMA);
    private final AvroKey<GenericRecord> output = new AvroKey<>(record);
    private final Utf8 user = new Utf8();
    private final Utf8 action = new Utf8();

    @Override
    protected void reduce(UserTime key, Iterable<Text> actions, Context context)
        throws IOException, InterruptedException {
      record.put(0, copy(key.user, user));
      for (Text text : actions) {
        record.put(1, key.time);
        record.put(2, copy(text, action));
        context.write(output, NullWritable.get());
      }
    }

    private static Utf8 copy(Text from, Utf8 to) {
      to.setByteLength(from.getLength());
      System.arraycopy(from.getBytes(), 0, to.getBytes(), 0, from.getLength());
      return to;
    }
  }
}
