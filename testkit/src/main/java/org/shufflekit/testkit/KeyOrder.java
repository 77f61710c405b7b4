package org.shufflekit.testkit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.io.RawComparator;

/** A raw comparator, called as Hadoop calls it. All comparisons give -1, 0 or 1. */
final class KeyOrder {
  private final RawComparator<Object> comparator;

  @SuppressWarnings("unchecked") // It only ever gets the job's own keys.
  KeyOrder(RawComparator<?> comparator) {
    this.comparator = (RawComparator<Object>) comparator;
  }

  int compare(Sample a, Sample b) {
    return compareInBuffers(a, 0, b, 0);
  }

  /** Compares keys that have {@code padding} unrelated bytes on either side. */
  int compareInBuffers(Sample a, int aPadding, Sample b, int bPadding) {
    try {
      return Integer.signum(
          comparator.compare(
              padded(a, aPadding),
              aPadding,
              a.bytes.length,
              padded(b, bPadding),
              bPadding,
              b.bytes.length));
    } catch (RuntimeException e) {
      throw new AssertionError(this + " fails on the bytes of " + a + " and " + b + ": " + e, e);
    }
  }

  /** In a {@code WritableComparator} this is {@code compareTo}, unless it is overridden. */
  int compareObjects(Sample a, Sample b) {
    try {
      return Integer.signum(comparator.compare(a.object, b.object));
    } catch (UnsupportedOperationException e) {
      return compare(a, b); // Hadoop only ever compares bytes, so a comparator may refuse objects.
    }
  }

  /** Keeps equal keys in their order. */
  List<Pair> sorted(List<Pair> pairs) {
    return pairs.stream().sorted(Comparator.comparing(Pair::key, this::compare)).toList();
  }

  /** Cuts sorted records wherever neighbouring keys differ. */
  List<List<Pair>> groups(List<Pair> sorted) {
    List<List<Pair>> groups = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= sorted.size(); end++) {
      if (end == sorted.size() || compare(sorted.get(end - 1).key(), sorted.get(end).key()) != 0) {
        groups.add(sorted.subList(start, end));
        start = end;
      }
    }
    return groups;
  }

  @Override
  public String toString() {
    String name = comparator.getClass().getName();
    return name.substring(name.lastIndexOf('.') + 1);
  }

  private static byte[] padded(Sample key, int padding) {
    byte[] buffer = new byte[key.bytes.length + 2 * padding];
    Arrays.fill(buffer, (byte) padding);
    System.arraycopy(key.bytes, 0, buffer, padding, key.bytes.length);
    return buffer;
  }
}
