package org.shufflekit.partitioners;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;

/**
 * Chooses cut points from sampled keys. Equal keys stay together, and no other choice of cuts gives
 * the sample a lighter heaviest range, however skewed it is. Not safe to share between threads.
 */
public final class KeySample {
  /** Enough halvings to exhaust a double's precision. */
  private static final int SEARCH_STEPS = 60;

  private final TreeMap<byte[], Double> weights = new TreeMap<>(Arrays::compareUnsigned);

  /** Creates an empty sample. */
  public KeySample() {}

  /** Adds a copy of an encoded key, or of its leading fields, that stands for so much work. */
  public void add(byte[] key, double weight) {
    if (!(weight > 0 && Double.isFinite(weight))) {
      throw new IllegalArgumentException("Invalid weight of a sampled key: " + weight);
    }
    weights.merge(key.clone(), weight, Double::sum);
  }

  /**
   * Returns {@code partitions - 1} cuts. With too few distinct keys, the first ranges stay empty.
   */
  public CutPoints cutPoints(int partitions) {
    if (partitions < 1) {
      throw new IllegalArgumentException("Invalid number of partitions: " + partitions);
    }
    List<byte[]> keys = new ArrayList<>(weights.keySet());
    double[] before = new double[keys.size() + 1];
    int count = 0;
    for (double weight : weights.values()) {
      before[count + 1] = before[count] + weight;
      count++;
    }
    List<byte[]> cuts = new ArrayList<>();
    for (int start : balancedStarts(before, Math.min(partitions, keys.size()))) {
      cuts.add(keys.get(start));
    }
    cuts.addAll(0, Collections.nCopies(partitions - 1 - cuts.size(), new byte[0]));
    return CutPoints.of(cuts);
  }

  /**
   * The index of the first key of each range but the first. {@code before[i]} is the weight of all
   * keys before key i.
   */
  private static List<Integer> balancedStarts(double[] before, int ranges) {
    int keys = before.length - 1;
    double limit = lightestLimit(before, ranges);
    // The earliest that each range can start if it and those after it are to keep to the limit.
    int[] earliest = new int[ranges + 1];
    earliest[ranges] = keys;
    for (int range = ranges - 1; range > 0; range--) {
      int start = earliest[range + 1];
      while (start > 0 && before[earliest[range + 1]] - before[start - 1] <= limit) {
        start--;
      }
      earliest[range] = start;
    }
    List<Integer> starts = new ArrayList<>();
    int start = 0;
    for (int range = 1; range < ranges; range++) {
      double fairShare = (before[keys] - before[start]) / (ranges - range + 1);
      int next = Math.max(earliest[range], end(before, start, Math.min(fairShare, limit)));
      start = Math.min(Math.max(next, start + 1), keys - (ranges - range));
      starts.add(start);
    }
    return starts;
  }

  /** The least weight per range with which the keys fit. */
  private static double lightestLimit(double[] before, int ranges) {
    double tooLight = 0;
    double enough = before[before.length - 1];
    for (int step = 0; step < SEARCH_STEPS; step++) {
      double limit = (tooLight + enough) / 2;
      int start = 0;
      for (int range = 0; range < ranges; range++) {
        start = end(before, start, limit);
      }
      if (start == before.length - 1) {
        enough = limit;
      } else {
        tooLight = limit;
      }
    }
    return enough;
  }

  /** The end of the longest range from {@code start} that weighs at most {@code limit}. */
  private static int end(double[] before, int start, double limit) {
    int end = start;
    while (end + 1 < before.length && before[end + 1] - before[start] <= limit) {
      end++;
    }
    return end;
  }
}
