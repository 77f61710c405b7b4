package org.shufflekit.inputs.avro;

import java.io.IOException;
import org.apache.avro.generic.GenericData;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.shufflekit.inputs.internal.ReadOptions;
import org.shufflekit.inputs.internal.SliceReader;
import org.shufflekit.inputs.internal.files.FileSlice;
import org.shufflekit.inputs.internal.rows.RowLedger;

/** What the readers of rows and of records have in common. */
abstract class ContainerReader<D, K, V> implements SliceReader<K, V> {
  final Container<D> container;
  final ReadOptions options;
  private final RowLedger ledger;

  ContainerReader(TaskAttemptContext context, GenericData model) {
    Configuration conf = context.getConfiguration();
    container = new Container<>(conf, model, AvroJob.getInputKeySchema(conf));
    options = ReadOptions.of(conf);
    ledger = new RowLedger(context, options);
  }

  @Override
  public void open(FileSlice slice) throws IOException {
    container.open(slice);
  }

  @Override
  public final boolean loadChunk() {
    return container.startBatch();
  }

  @Override
  public final void closeSlice() throws IOException {
    container.close();
  }

  @Override
  public final long filePosition() {
    return container.blockOffset();
  }

  @Override
  public final RowLedger ledger() {
    return ledger;
  }
}
