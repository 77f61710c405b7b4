package org.shufflekit.shuffle.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MapContext;
import org.shufflekit.keys.EncodedKey;
import org.shufflekit.keys.KeyCodec;

/** An even sample of the keys that a mapper writes for the head of a piece, or for all of it. */
final class PieceSample {
  private static final int KEYS = 256;

  /** How far a mapper that filters its input may read in search of keys. */
  private static final int MOST_HEAD_ROWS = 20_000;

  /** The memory for the keys of all pieces together, and the setting for one piece's share. */
  private static final int ALL_BYTES = 16 << 20;

  private static final String SHARE = "shufflekit.plan.sample-share";
  private static final int BYTES_BESIDE_KEY = 32;

  final List<byte[]> keys = new ArrayList<>();
  long rows;
  long written;

  static void shareMemory(Configuration conf, int pieces) {
    conf.setInt(SHARE, ALL_BYTES / Math.max(pieces, 1));
  }

  /** The mapper's records per row of input that each key stands for. */
  double weight() {
    return (double) written / Math.max(rows, 1) / keys.size();
  }

  /** Runs the piece's mapper. What goes wrong ends the sample; the job itself will report it. */
  static <A, B, K, V> PieceSample take(MapContext<A, B, ?, ?> task) throws InterruptedException {
    Configuration conf = task.getConfiguration();
    ShuffleSplit piece = (ShuffleSplit) task.getInputSplit();
    PieceSample sample = new PieceSample();
    try {
      Plan.loadSource(conf, piece.source)
          .<A, B, K, V>newMapper(conf)
          .run(sample.new Sampling<A, B, K, V>(task, piece));
    } catch (IOException | RuntimeException e) {
      return sample;
    }
    return sample;
  }

  private final class Sampling<A, B, K, V> extends UserMapContext<A, B, K, V> {
    private final KeyCodec<K> codec;
    private final boolean whole;
    private final SplittableRandom random;
    private int room;
    private int freeBytes;

    @SuppressWarnings("unchecked") // The public API checked the mapper against the codec.
    Sampling(MapContext<A, B, ?, ?> task, ShuffleSplit piece) {
      super(task);
      codec = (KeyCodec<K>) KeyCodec.load(task.getConfiguration());
      whole = piece.sampleWhole;
      random = new SplittableRandom(piece.ordinal);
      // A whole piece may be the whole input.
      room = whole ? 16 * KEYS : KEYS;
      freeBytes = task.getConfiguration().getInt(SHARE, ALL_BYTES);
    }

    @Override
    public boolean nextKeyValue() throws IOException, InterruptedException {
      boolean more = (whole || (written < room && rows < MOST_HEAD_ROWS)) && super.nextKeyValue();
      rows += more ? 1 : 0;
      return more;
    }

    /** Reservoir sampling, in a reservoir that shrinks if the keys are long. */
    @Override
    public void write(K key, V value) {
      long place = ++written <= room ? keys.size() : random.nextLong(written);
      if (place < room) {
        EncodedKey encoded = codec.encode(key);
        byte[] copy = Arrays.copyOf(encoded.bytes(), encoded.orderedLength());
        freeBytes -= cost(copy);
        if (place == keys.size()) {
          keys.add(copy);
        } else {
          freeBytes += cost(keys.set((int) place, copy));
        }
        while (freeBytes < 0 && keys.size() > 1) {
          freeBytes += cost(keys.remove(random.nextInt(keys.size())));
          room = keys.size();
        }
      }
    }

    private static int cost(byte[] key) {
      return key.length + BYTES_BESIDE_KEY;
    }
  }
}
