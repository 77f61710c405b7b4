package org.shufflekit.inputs.avro;

import java.io.IOException;
import org.apache.avro.generic.GenericData;
import org.apache.avro.hadoop.io.AvroSerialization;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Reads records as they are. */
final class AvroRecordReader<T> extends ContainerReader<T, AvroKey<T>, NullWritable> {
  private final AvroKey<T> key = new AvroKey<>();

  AvroRecordReader(TaskAttemptContext context) {
    super(context, model(context.getConfiguration()));
  }

  /** Only the job's own schema may lead to a class, and never a file's. */
  private static GenericData model(Configuration conf) {
    return AvroJob.getInputKeySchema(conf) == null
        ? Container.genericData()
        : AvroSerialization.createDataModel(conf);
  }

  @Override
  public boolean advance() throws IOException {
    if (!container.next()) {
      return false;
    }
    ledger().countRow();
    key.datum(container.datumOrNull());
    return true;
  }

  @Override
  public AvroKey<T> key() {
    return key;
  }

  @Override
  public NullWritable value() {
    return NullWritable.get();
  }
}
