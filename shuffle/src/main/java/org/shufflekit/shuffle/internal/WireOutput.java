package org.shufflekit.shuffle.internal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.runs.internal.BlockWriter;
import org.shufflekit.runs.internal.RecordCursor;
import org.shufflekit.shuffle.ShuffleCounter;

/**
 * The last stage of a map task, which writes to Hadoop. A key may be followed there by its origin:
 * the split's place in the input, then a sequence number.
 */
abstract class WireOutput implements Destination {
  static final int ORIGIN_BYTES = Long.BYTES;

  private static final int SEQUENCE_BITS = 40;

  private final MapContext<?, ?, WireBytes, WireBytes> hadoop;
  private final boolean withOrigin;
  private final WireBytes wireKey = new WireBytes();
  private final WireBytes wireValue = new WireBytes();
  private final ByteSink keyAndOrigin = new ByteSink();
  private long origin;
  long records;

  WireOutput(
      MapContext<?, ?, WireBytes, WireBytes> hadoop, ShuffleSplit split, boolean withOrigin) {
    this.hadoop = hadoop;
    this.withOrigin = withOrigin;
    this.origin = (long) split.ordinal << SEQUENCE_BITS;
  }

  static WireOutput open(
      Plan plan,
      Transport transport,
      ShuffleSplit split,
      MapContext<?, ?, WireBytes, WireBytes> hadoop)
      throws IOException {
    return transport.blocks()
        ? new Blocks(hadoop, split, transport)
        : new Stock(hadoop, split, plan.keepsInputOrder());
  }

  /** Says that the records from now on are a new run, sorted by partition and key. */
  void startRun(boolean last) throws IOException, InterruptedException {}

  final void addAll(int partition, RecordCursor records) throws IOException, InterruptedException {
    // The JIT compiles a loop's condition twice, so that must not hold the whole cursor.
    for (boolean more = true; more; ) {
      more = records.next();
      if (more) {
        add(partition, records);
      }
    }
  }

  void add(int partition, RecordCursor record) throws IOException, InterruptedException {
    byte[] bytes = record.bytes();
    add(
        partition,
        bytes,
        record.keyOffset(),
        record.keyLength(),
        bytes,
        record.valueOffset(),
        record.valueLength());
  }

  @Override
  public void finish() throws IOException, InterruptedException {
    hadoop.getCounter(ShuffleCounter.SHUFFLED_RECORDS).increment(records);
  }

  final void write(
      int partition,
      byte[] key,
      int keyOffset,
      int keyLength,
      byte[] value,
      int valueOffset,
      int valueLength)
      throws IOException, InterruptedException {
    if (withOrigin) {
      keyAndOrigin.clear();
      keyAndOrigin.write(key, keyOffset, keyLength);
      keyAndOrigin.writeLong(origin++);
      wireKey.wrap(keyAndOrigin.bytes(), 0, keyAndOrigin.length());
    } else {
      wireKey.wrap(key, keyOffset, keyLength);
    }
    wireKey.partition = partition;
    wireValue.wrap(value, valueOffset, valueLength);
    hadoop.write(wireKey, wireValue);
  }

  /** Hadoop sorts and merges each record itself. */
  private static final class Stock extends WireOutput {
    Stock(MapContext<?, ?, WireBytes, WireBytes> hadoop, ShuffleSplit split, boolean withOrigin) {
      super(hadoop, split, withOrigin);
    }

    @Override
    public void add(
        int partition,
        byte[] key,
        int keyOffset,
        int keyLength,
        byte[] body,
        int bodyOffset,
        int bodyLength)
        throws IOException, InterruptedException {
      records++;
      write(partition, key, keyOffset, keyLength, body, bodyOffset, bodyLength);
    }
  }

  /** Hadoop gets blocks of one run and partition, each under its first record's key. */
  private static final class Blocks extends WireOutput {
    private final BlockWriter block = new BlockWriter();
    private final BlockSizing sizing;
    private final RecordReader<?, ?> reader;
    private final @Nullable BlockFile file;
    private int blockBytes;
    private int partition;

    Blocks(MapContext<?, ?, WireBytes, WireBytes> hadoop, ShuffleSplit split, Transport transport)
        throws IOException {
      super(hadoop, split, /* withOrigin= */ true);
      sizing = new BlockSizing(transport);
      file =
          transport.byReference() ? new BlockFile(hadoop.getConfiguration(), split.ordinal) : null;
      reader = requireNonNull(split.reader);
    }

    @Override
    void startRun(boolean last) throws IOException, InterruptedException {
      send();
      sizing.nextRun(reader.getProgress(), last);
      blockBytes = sizing.firstBlock();
    }

    @Override
    public void add(
        int partition,
        byte[] key,
        int keyOffset,
        int keyLength,
        byte[] body,
        int bodyOffset,
        int bodyLength)
        throws IOException, InterruptedException {
      makeRoom(partition, keyLength, bodyLength);
      block.add(key, keyOffset, keyLength, body, bodyOffset, bodyLength);
    }

    @Override
    void add(int partition, RecordCursor record) throws IOException, InterruptedException {
      makeRoom(partition, record.keyLength(), record.valueLength());
      block.add(record);
    }

    private void makeRoom(int partition, int keyLength, int bodyLength)
        throws IOException, InterruptedException {
      if (partition != this.partition || !block.hasRoom(keyLength, bodyLength, blockBytes)) {
        send();
        blockBytes =
            partition == this.partition ? sizing.blockAfter(blockBytes) : sizing.firstBlock();
        this.partition = partition;
      }
      records++;
    }

    private void send() throws IOException, InterruptedException {
      if (block.length() > 0) {
        byte[] bytes = block.bytes();
        ByteSink reference = file == null ? null : file.append(bytes, block.length());
        write(
            partition,
            bytes,
            block.firstKeyOffset(),
            block.firstKeyLength(),
            reference == null ? bytes : reference.bytes(),
            0,
            reference == null ? block.length() : reference.length());
        block.clear();
      }
    }

    @Override
    public void finish() throws IOException, InterruptedException {
      send();
      if (file != null) {
        file.flush();
      }
      super.finish();
    }
  }
}
