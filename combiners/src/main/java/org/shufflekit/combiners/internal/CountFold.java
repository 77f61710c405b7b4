package org.shufflekit.combiners.internal;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.ByteSource;

/** Counts values without looking at them. */
final class CountFold extends Fold {
  private final LongWritable result = new LongWritable();

  @Override
  int words() {
    return 1;
  }

  @Override
  int stagedWords() {
    return 0;
  }

  @Override
  boolean stage(Object value, long[] staged, int from) {
    return true;
  }

  @Override
  void addStaged(long[] state, int at, long[] staged, int from) {
    state[at]++;
  }

  @Override
  void add(long[] state, int at, Object value) {
    state[at]++;
  }

  @Override
  void merge(long[] state, int at, ByteSource partial) throws IOException {
    state[at] += partial.readVarLong();
  }

  @Override
  void write(long[] state, int at, ByteSink partial) {
    partial.writeVarLong(state[at]);
  }

  @Override
  Object result(long[] state, int at) {
    result.set(state[at]);
    return result;
  }
}
