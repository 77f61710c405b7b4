package org.shufflekit.shuffle.internal;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.shufflekit.keys.internal.KeyBytes;
import org.shufflekit.partitioners.CutPoints;

/**
 * The form of a total order's cuts. Each is a whole group; or, where ties may be parted, a key and
 * the first split whose records of that key go after the cut. That keeps ties in input order.
 */
final class Cuts {
  private Cuts() {}

  /** What stands for a key in a sample. */
  static byte[] sampled(Plan plan, byte[] key, int splitOrdinal) {
    return plan.mayCutBetweenTies()
        ? ByteBuffer.allocate(key.length + Integer.BYTES).put(key).putInt(splitOrdinal).array()
        : group(plan, key);
  }

  /** Cuts that one split's keys can be compared with as they are. */
  static CutPoints forSplit(Plan plan, int splitOrdinal, Configuration conf) {
    List<byte[]> cuts = CutPoints.load(conf).cuts();
    if (plan.cuts != null) {
      cuts.replaceAll(cut -> group(plan, cut));
    } else if (plan.mayCutBetweenTies()) {
      cuts.replaceAll(cut -> cut.length == 0 ? cut : withoutSplit(cut, splitOrdinal));
    }
    return CutPoints.of(cuts);
  }

  private static byte[] group(Plan plan, byte[] key) {
    return Arrays.copyOf(key, KeyBytes.prefixLength(key, 0, key.length, plan.groupFields()));
  }

  private static byte[] withoutSplit(byte[] cut, int splitOrdinal) {
    int keyLength = cut.length - Integer.BYTES;
    byte[] key = Arrays.copyOf(cut, keyLength);
    // A trailing zero gives the least byte string after the key.
    return splitOrdinal >= ByteBuffer.wrap(cut).getInt(keyLength)
        ? key
        : Arrays.copyOf(key, keyLength + 1);
  }
}
