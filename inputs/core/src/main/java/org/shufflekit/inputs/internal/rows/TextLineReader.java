package org.shufflekit.inputs.internal.rows;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.shufflekit.inputs.internal.ReadOptions;
import org.shufflekit.inputs.internal.SliceReader;
import org.shufflekit.inputs.internal.files.FileSlice;
import org.shufflekit.inputs.internal.text.Head;
import org.shufflekit.inputs.internal.text.LineSplitter;
import org.shufflekit.inputs.internal.text.TextCursor;

/** Reads text as lines, blank ones too. */
public final class TextLineReader implements SliceReader<LongWritable, Text> {
  private final RowLedger ledger;
  private final TextCursor cursor;
  private final LongWritable offset = new LongWritable();
  private final Text line = new Text();

  public TextLineReader(TaskAttemptContext context) {
    ReadOptions options = ReadOptions.of(context.getConfiguration());
    ledger = new RowLedger(context, options);
    cursor = new TextCursor(context, options);
  }

  @Override
  public void open(FileSlice slice) throws IOException {
    Head head = cursor.open(slice);
    cursor.begin(head, head.start(), new LineSplitter());
  }

  @Override
  public boolean advance() throws IOException {
    while (cursor.next()) {
      ledger.countRow();
      if (cursor.isValid()) {
        offset.set(cursor.offset());
        cursor.copyRow(line);
        return true;
      }
      ledger.reject(cursor, BadRow.of(cursor.encodingFault()));
    }
    return false;
  }

  @Override
  public boolean loadChunk() throws IOException {
    return cursor.load();
  }

  @Override
  public void closeSlice() throws IOException {
    cursor.close();
  }

  @Override
  public long filePosition() throws IOException {
    return cursor.filePosition();
  }

  @Override
  public LongWritable key() {
    return offset;
  }

  @Override
  public Text value() {
    return line;
  }

  @Override
  public RowLedger ledger() {
    return ledger;
  }
}
