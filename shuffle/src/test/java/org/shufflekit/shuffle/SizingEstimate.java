package org.shufflekit.shuffle;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.shufflekit.runs.internal.BlockWriter;
import org.shufflekit.runs.internal.RecordBuffer;
import org.shufflekit.shuffle.internal.BlockSizing;
import org.shufflekit.shuffle.internal.Transport;

/**
 * A sort of 100-byte rows by a 9-byte key, worked out by the classes that size a real one. Its map
 * tasks are alike, so one is played through and stands for all.
 */
final class SizingEstimate {
  static final int ROW_BYTES = 100;

  private static final byte[] KEY = new byte[9];
  private static final byte[] VALUE = new byte[ROW_BYTES - 1]; // the row, less its line break
  private static final int ORIGIN_BYTES = Long.BYTES;

  final long maps;
  final Transport transport;
  long runs;
  long blockBytes;
  long openBlockBytes;
  long hadoopRecords;
  long shuffledBytes;

  SizingEstimate(Configuration conf, long inputBytes, long splitBytes, long mapHeapBytes)
      throws IOException {
    maps = (inputBytes + splitBytes - 1) / splitBytes;
    transport = Transport.choose(conf, maps, inputBytes);
    long rows = inputBytes / maps / ROW_BYTES;
    if (transport.blocks()) {
      int reducers = conf.getInt(MRJobConfig.NUM_REDUCES, 1);
      playMapTask(rows, rowsPerRun(Transport.runBytes(conf, mapHeapBytes)), reducers);
    } else {
      send(rows, KEY.length, VALUE.length);
    }
  }

  private void playMapTask(long rows, int rowsPerRun, int reducers) {
    BlockSizing sizing = new BlockSizing(transport);
    for (long done = 0; done < rows; ) {
      long run = Math.min(rowsPerRun, rows - done);
      done += run;
      int limit = sizing.nextRun((float) done / rows, /* last= */ done == rows);
      BlockWriter full = new BlockWriter();
      int rowsPerBlock = 0;
      for (; full.hasRoom(KEY.length, VALUE.length, limit); rowsPerBlock++) {
        full.add(KEY, 0, KEY.length, VALUE, 0, VALUE.length);
      }
      int frame = full.length() / rowsPerBlock;
      for (int reducer = 0; reducer < reducers; reducer++) {
        long share = (run + reducer) / reducers;
        send(share / rowsPerBlock, KEY.length + ORIGIN_BYTES, full.length());
        long rest = share % rowsPerBlock;
        send(Long.signum(rest), KEY.length + ORIGIN_BYTES, rest * frame);
      }
      runs += maps;
      blockBytes += maps * limit;
      openBlockBytes += maps * (limit + BlockSizing.OVERHEAD_BYTES);
    }
    blockBytes /= runs;
  }

  private static int rowsPerRun(int runBytes) throws IOException {
    AtomicBoolean full = new AtomicBoolean();
    RecordBuffer buffer = new RecordBuffer(runBytes, 1, () -> full.set(true));
    int rows = 0;
    for (; !full.get(); rows++) {
      buffer.add(0, KEY, 0, KEY.length, VALUE, 0, VALUE.length);
    }
    return rows - 1;
  }

  private void send(long recordsPerMap, long keyBytes, long valueBytes) {
    hadoopRecords += maps * recordsPerMap;
    shuffledBytes += maps * recordsPerMap * (stored(keyBytes) + stored(valueBytes));
  }

  /** With a length of ours before it, and one of Hadoop's before that. */
  private static long stored(long bytes) {
    long serialized = WritableUtils.getVIntSize(bytes) + bytes;
    return WritableUtils.getVIntSize(serialized) + serialized;
  }
}
