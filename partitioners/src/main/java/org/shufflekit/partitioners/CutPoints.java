package org.shufflekit.partitioners;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.shufflekit.keys.EncodedKey;
import org.shufflekit.keys.KeyCodec;
import org.shufflekit.keys.internal.KeyBytes;
import org.shufflekit.keys.internal.Words;

/**
 * The boundaries between ranges of encoded keys. A key equal to a cut belongs to the range after
 * it. Cuts are any byte strings, and a repeated one makes an empty range. Immutable.
 */
public final class CutPoints {
  private static final String SETTING = "shufflekit.partition.cuts";

  private final byte[][] cuts;

  /** Each cut's first 63 bits, which settle most comparisons. */
  private final long[] heads;

  private CutPoints(byte[][] cuts) {
    this.cuts = cuts;
    heads = new long[cuts.length];
    for (int i = 0; i < cuts.length; i++) {
      heads[i] = head(cuts[i], 0, cuts[i].length);
      if (i > 0 && Arrays.compareUnsigned(cuts[i - 1], cuts[i]) > 0) {
        throw new IllegalArgumentException(
            "Invalid cut points: number " + (i + 1) + " sorts before number " + i);
      }
    }
  }

  /** Cuts at byte strings, given in ascending unsigned order. */
  public static CutPoints of(List<byte[]> sortedCuts) {
    return new CutPoints(copies(sortedCuts).toArray(new byte[0][]));
  }

  /** Cuts at keys, given in any order. The codec may be of the job's leading key fields alone. */
  public static <K> CutPoints ofKeys(KeyCodec<K> codec, List<K> keys) {
    List<byte[]> cuts = new ArrayList<>();
    for (K key : keys) {
      EncodedKey encoded = codec.encode(key);
      cuts.add(Arrays.copyOf(encoded.bytes(), encoded.orderedLength()));
    }
    cuts.sort(Arrays::compareUnsigned);
    return of(cuts);
  }

  /** Returns the cut points that were stored in a configuration. */
  public static CutPoints load(Configuration conf) {
    String stored = conf.get(SETTING);
    if (stored == null) {
      throw new IllegalArgumentException(
          "Cannot find cut points in " + SETTING + ": call RangePartitioner.configure");
    }
    // Each cut follows a colon, so that no cuts and one empty cut differ.
    String[] parts = stored.split(":", -1);
    byte[][] cuts = new byte[parts.length - 1][];
    for (int i = 0; i < cuts.length; i++) {
      cuts[i] = Base64.getDecoder().decode(parts[i + 1]);
    }
    return new CutPoints(cuts);
  }

  /** Saves these cut points for {@link #load}. */
  public void store(Configuration conf) {
    // Hadoop drops an empty setting, hence the leading count.
    StringBuilder stored = new StringBuilder().append(cuts.length);
    for (byte[] cut : cuts) {
      stored.append(':').append(Base64.getEncoder().encodeToString(cut));
    }
    conf.set(SETTING, stored.toString());
  }

  /** Copies of the cuts, in order. */
  public List<byte[]> cuts() {
    return copies(Arrays.asList(cuts));
  }

  /** The number of ranges: one more than there are cuts. */
  public int partitions() {
    return cuts.length + 1;
  }

  /** The range, from 0, of an encoded key: the number of cuts that are not greater than it. */
  public int partition(byte[] bytes, int offset, int length) {
    long head = head(bytes, offset, length);
    // Which half a key is in cannot be predicted, so the search on heads has no such branch.
    int low = 0;
    for (int span = heads.length + 1; span > 1; span -= span >> 1) {
      int half = span >> 1;
      low += half & (int) ((heads[low + half - 1] - head) >> 63);
    }
    return low < heads.length && heads[low] == head ? amongTies(bytes, offset, length, low) : low;
  }

  /** Searches the cuts from {@code first} on, of which some have the key's own head. */
  private int amongTies(byte[] bytes, int offset, int length, int first) {
    int low = first;
    int high = cuts.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (KeyBytes.compare(bytes, offset, length, cuts[middle], 0, cuts[middle].length) < 0) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  /** The first 63 bits, padded with zeros, so that a subtraction compares them. */
  private static long head(byte[] bytes, int offset, int length) {
    return Long.reverseBytes(Words.keep(Words.little(bytes, offset), Math.min(length, 8))) >>> 1;
  }

  private static List<byte[]> copies(List<byte[]> cuts) {
    List<byte[]> copies = new ArrayList<>();
    for (byte[] cut : cuts) {
      copies.add(cut.clone());
    }
    return copies;
  }
}
