package org.shufflekit.comparators;

import org.shufflekit.keys.internal.KeyOrder;

/** Sorts keys by all their fields, without deserializing or allocating. */
public final class KeySortComparator extends KeyOrder {
  /** Hadoop calls this; pass the class to {@code Job.setSortComparatorClass}. */
  public KeySortComparator() {}
}
