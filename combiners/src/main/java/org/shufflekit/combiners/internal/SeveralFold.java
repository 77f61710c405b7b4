package org.shufflekit.combiners.internal;

import java.io.IOException;
import java.util.List;
import org.shufflekit.combiners.Cells;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.ByteSource;

/** Folds of the same values, with their states side by side. The result has a cell for each. */
final class SeveralFold extends Fold {
  private final Fold[] folds;
  private final int[] stateOffsets;
  private final int[] stagedOffsets;
  private final Cells result = new Cells();

  SeveralFold(List<Fold> parts) {
    folds = parts.toArray(new Fold[0]);
    stateOffsets = new int[folds.length + 1];
    stagedOffsets = new int[folds.length + 1];
    for (int i = 0; i < folds.length; i++) {
      stateOffsets[i + 1] = stateOffsets[i] + folds[i].words();
      stagedOffsets[i + 1] = stagedOffsets[i] + folds[i].stagedWords();
    }
  }

  @Override
  int words() {
    return stateOffsets[folds.length];
  }

  @Override
  int stagedWords() {
    return stagedOffsets[folds.length];
  }

  @Override
  boolean stage(Object value, long[] staged, int from) {
    for (int i = 0; i < folds.length; i++) {
      if (!folds[i].stage(value, staged, from + stagedOffsets[i])) {
        return false;
      }
    }
    return true;
  }

  @Override
  void addStaged(long[] state, int at, long[] staged, int from) {
    for (int i = 0; i < folds.length; i++) {
      folds[i].addStaged(state, at + stateOffsets[i], staged, from + stagedOffsets[i]);
    }
  }

  @Override
  void add(long[] state, int at, Object value) throws IOException {
    for (int i = 0; i < folds.length; i++) {
      folds[i].add(state, at + stateOffsets[i], value);
    }
  }

  @Override
  void merge(long[] state, int at, ByteSource partial) throws IOException {
    for (int i = 0; i < folds.length; i++) {
      folds[i].merge(state, at + stateOffsets[i], partial);
    }
  }

  @Override
  void write(long[] state, int at, ByteSink partial) throws IOException {
    for (int i = 0; i < folds.length; i++) {
      folds[i].write(state, at + stateOffsets[i], partial);
    }
  }

  @Override
  Cells result(long[] state, int at) {
    result.clear();
    for (int i = 0; i < folds.length; i++) {
      Object part = folds[i].result(state, at + stateOffsets[i]);
      if (part instanceof Cells nested) {
        result.addAll(nested);
      } else {
        result.add(part);
      }
    }
    return result;
  }
}
