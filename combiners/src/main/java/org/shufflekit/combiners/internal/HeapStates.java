package org.shufflekit.combiners.internal;

import java.util.ArrayList;
import java.util.List;

/** The states that are objects, by handle, with an estimate of their size. No handle is zero. */
final class HeapStates {
  private static final int REFERENCE_BYTES = 16;

  private final List<Object> objects = new ArrayList<>();
  private long bytes;

  int add(Object state, long stateBytes) {
    objects.add(state);
    bytes += REFERENCE_BYTES + stateBytes;
    return objects.size();
  }

  Object get(int handle) {
    return objects.get(handle - 1);
  }

  void grew(long moreBytes) {
    bytes += moreBytes;
  }

  long bytes() {
    return bytes;
  }

  void clear() {
    if (!objects.isEmpty()) {
      objects.clear();
      bytes = 0;
    }
  }
}
