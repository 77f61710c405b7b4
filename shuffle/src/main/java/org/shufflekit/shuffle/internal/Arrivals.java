package org.shufflekit.shuffle.internal;

import java.io.IOException;
import org.apache.hadoop.mapreduce.ReduceContext;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.Words;
import org.shufflekit.runs.internal.BlockCursor;
import org.shufflekit.runs.internal.BlockMerge;
import org.shufflekit.runs.internal.RecordCursor;

/** The records that reach a reduce task, in order, whichever way they travelled. */
final class Arrivals {
  private Arrivals() {}

  static RecordCursor open(Plan plan, ReduceContext<WireBytes, WireBytes, ?, ?> hadoop) {
    Transport transport = Transport.load(hadoop.getConfiguration());
    return transport.blocks()
        ? new Blocks(hadoop, transport.byReference())
        : new Stock(hadoop, plan.keepsInputOrder() ? WireOutput.ORIGIN_BYTES : 0);
  }

  private static final class Blocks extends BlockMerge {
    private final ReduceContext<WireBytes, WireBytes, ?, ?> hadoop;
    private final boolean byReference;

    Blocks(ReduceContext<WireBytes, WireBytes, ?, ?> hadoop, boolean byReference) {
      this.hadoop = hadoop;
      this.byReference = byReference;
    }

    @Override
    protected long readBlock(BlockCursor block) throws IOException {
      try {
        if (!hadoop.nextKeyValue()) {
          return -1;
        }
        WireBytes key = hadoop.getCurrentKey();
        WireBytes value = hadoop.getCurrentValue();
        if (byReference) {
          BlockFile.read(value.bytes, value.length, block);
        } else {
          System.arraycopy(value.bytes, 0, block.reset(value.length), 0, value.length);
        }
        return Words.big(key.bytes, key.length - WireOutput.ORIGIN_BYTES);
      } catch (InterruptedException e) {
        throw Unchecked.interrupted(e);
      }
    }
  }

  private static final class Stock extends RecordCursor {
    private final ReduceContext<WireBytes, WireBytes, ?, ?> hadoop;
    private final int originBytes;
    private final ByteSink record = new ByteSink();

    Stock(ReduceContext<WireBytes, WireBytes, ?, ?> hadoop, int originBytes) {
      this.hadoop = hadoop;
      this.originBytes = originBytes;
    }

    @Override
    public boolean next() throws IOException {
      try {
        if (!hadoop.nextKeyValue()) {
          return false;
        }
        WireBytes key = hadoop.getCurrentKey();
        WireBytes value = hadoop.getCurrentValue();
        record.clear();
        record.write(key.bytes, 0, key.length - originBytes);
        record.write(value.bytes, 0, value.length);
        moveTo(record.bytes(), 0, key.length - originBytes, value.length);
        return true;
      } catch (InterruptedException e) {
        throw Unchecked.interrupted(e);
      }
    }
  }
}
