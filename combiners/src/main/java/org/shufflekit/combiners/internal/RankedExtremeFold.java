package org.shufflekit.combiners.internal;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.ByteSource;

/**
 * The least or greatest value of a type with a {@link Ranking}. The state is the major part, then
 * the nanoseconds plus one.
 */
final class RankedExtremeFold extends Fold {
  private final Extreme extreme;
  private final Ranking<?> ranking;

  RankedExtremeFold(Extreme extreme, Ranking<?> ranking) {
    this.extreme = extreme;
    this.ranking = ranking;
  }

  @Override
  int words() {
    return 2;
  }

  @Override
  int stagedWords() {
    return 2;
  }

  @Override
  boolean stage(Object value, long[] staged, int from) {
    staged[from] = ranking.majorOf(value);
    staged[from + 1] = ranking.nanosOf(value) + 1L;
    return true;
  }

  @Override
  void addStaged(long[] state, int at, long[] staged, int from) {
    offer(state, at, staged[from], staged[from + 1]);
  }

  @Override
  void add(long[] state, int at, Object value) {
    offer(state, at, ranking.majorOf(value), ranking.nanosOf(value) + 1L);
  }

  @Override
  void merge(long[] state, int at, ByteSource partial) throws IOException {
    long minor = partial.readVarLong();
    if (minor != 0) {
      offer(state, at, partial.readVarLong(), minor);
    }
  }

  @Override
  void write(long[] state, int at, ByteSink partial) {
    partial.writeVarLong(state[at + 1]);
    if (state[at + 1] != 0) {
      partial.writeVarLong(state[at]);
    }
  }

  @Override
  @Nullable Object result(long[] state, int at) {
    return state[at + 1] == 0
        ? null
        : ranking.inverse().valueOf(state[at], (int) state[at + 1] - 1);
  }

  private void offer(long[] state, int at, long major, long minor) {
    int comparison =
        major != state[at] ? Long.compare(major, state[at]) : Long.compare(minor, state[at + 1]);
    if (state[at + 1] == 0 || extreme.prefers(comparison)) {
      state[at] = major;
      state[at + 1] = minor;
    }
  }
}
