package org.shufflekit.testkit;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Objects must read back as they were written, whatever the object that is refilled held before.
 */
final class SerializationCheck {
  private SerializationCheck() {}

  static void check(Serde serde, List<Sample> samples) throws IOException {
    for (Sample sample : samples) {
      checkReadsBack(serde, sample, null, "");
    }
    for (Sample sample : samples) {
      for (Sample before : samples) {
        checkReadsBack(
            serde, sample, serde.read(before, null), " into an object that held " + before);
      }
    }
  }

  private static void checkReadsBack(Serde serde, Sample sample, @Nullable Object reuse, String how)
      throws IOException {
    String name = serde.type().getSimpleName();
    Object object;
    try {
      object = serde.read(sample, reuse);
    } catch (IOException e) {
      throw new AssertionError(name + " cannot read back " + sample + how + ": " + e, e);
    }
    Sample copy = serde.sample(object);
    if (!copy.isSameAs(sample) || !sortsAlike(sample.object, object)) {
      throw new AssertionError(
          name
              + " does not read back what it wrote: "
              + sample
              + " became "
              + copy
              + " when read"
              + how);
    }
  }

  /** Finds a field that is compared but never written. */
  @SuppressWarnings("unchecked") // Both objects are of one class.
  private static boolean sortsAlike(Object original, Object copy) {
    return !(original instanceof Comparable<?>)
        || ((Comparable<Object>) original).compareTo(copy) == 0;
  }
}
