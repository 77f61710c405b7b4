package org.shufflekit.testkit;

import java.util.List;

/** The sort comparator must be a total order, and groups must be unbroken runs of that order. */
final class OrderCheck {
  private OrderCheck() {}

  static void checkSort(KeyOrder sort, List<Sample> keys) {
    for (Sample a : keys) {
      for (Sample b : keys) {
        checkIgnoresBuffer(sort, a, b);
        int bytes = sort.compare(a, b);
        if (bytes != -sort.compare(b, a)) {
          throw new AssertionError(
              sort
                  + " contradicts itself: "
                  + relation(a, bytes, b)
                  + ", but "
                  + relation(b, sort.compare(b, a), a));
        }
        int objects = sort.compareObjects(a, b);
        if (bytes != objects) {
          throw new AssertionError(
              sort
                  + " disagrees with compareTo: as bytes "
                  + relation(a, bytes, b)
                  + ", but as objects "
                  + relation(a, objects, b));
        }
      }
    }
    checkTransitive(sort, keys);
  }

  static void checkGrouping(KeyOrder sort, KeyOrder grouping, List<Sample> keys) {
    List<Sample> sorted = keys.stream().sorted(sort::compare).toList();
    for (int i = 0; i < sorted.size(); i++) {
      Sample first = sorted.get(i);
      Sample outsider = null;
      for (Sample later : sorted.subList(i, sorted.size())) {
        checkIgnoresBuffer(grouping, first, later);
        boolean grouped = grouping.compare(first, later) == 0;
        if (!grouped && sort.compare(first, later) == 0) {
          throw new AssertionError(
              grouping
                  + " separates "
                  + first
                  + " and "
                  + later
                  + ", which sort as equal and so arrive in any order");
        } else if (!grouped && outsider == null) {
          outsider = later;
        } else if (grouped && outsider != null) {
          throw new AssertionError(
              grouping
                  + " groups "
                  + first
                  + " with "
                  + later
                  + ", but "
                  + outsider
                  + " sorts between them and splits the group");
        }
      }
    }
  }

  private static void checkIgnoresBuffer(KeyOrder order, Sample a, Sample b) {
    int alone = order.compare(a, b);
    int inside = order.compareInBuffers(a, 3, b, 5);
    if (alone != inside) {
      throw new AssertionError(
          order
              + " reads outside its keys: "
              + relation(a, alone, b)
              + " alone, but "
              + relation(a, inside, b)
              + " inside larger buffers");
    }
  }

  /**
   * In a total order, a key has more keys below it than any lesser key. That spares trying all
   * triples.
   */
  private static void checkTransitive(KeyOrder sort, List<Sample> keys) {
    long[] below =
        keys.stream()
            .mapToLong(key -> keys.stream().filter(other -> sort.compare(other, key) < 0).count())
            .toArray();
    for (int i = 0; i < keys.size(); i++) {
      for (int j = 0; j < keys.size(); j++) {
        if (sort.compare(keys.get(i), keys.get(j)) <= 0
            && (below[i] > below[j]
                || (below[i] == below[j] && sort.compare(keys.get(i), keys.get(j)) < 0))) {
          findCycle(sort, keys, keys.get(i), keys.get(j));
        }
      }
    }
  }

  private static void findCycle(KeyOrder sort, List<Sample> keys, Sample a, Sample b) {
    for (Sample c : keys) {
      if (sort.compare(b, c) <= 0 && sort.compare(c, a) < 0) {
        throw new AssertionError(
            sort
                + " is not transitive: "
                + relation(a, sort.compare(a, b), b)
                + " and "
                + relation(b, sort.compare(b, c), c)
                + ", but "
                + relation(c, -1, a));
      }
    }
  }

  private static String relation(Sample a, int sign, Sample b) {
    return a + (sign < 0 ? " is before " : sign > 0 ? " is after " : " equals ") + b;
  }
}
