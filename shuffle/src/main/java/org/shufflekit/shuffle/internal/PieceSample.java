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

  final List<byte[]> keys = new ArrayList<>();
  long rows;
  long written;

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

    @SuppressWarnings("unchecked") // The public API checked the mapper against the codec.
    Sampling(MapContext<A, B, ?, ?> task, ShuffleSplit piece) {
      super(task);
      codec = (KeyCodec<K>) KeyCodec.load(task.getConfiguration());
      whole = piece.sampleWhole;
      random = new SplittableRandom(piece.ordinal);
    }

    @Override
    public boolean nextKeyValue() throws IOException, InterruptedException {
      boolean more = (whole || (written < KEYS && rows < MOST_HEAD_ROWS)) && super.nextKeyValue();
      rows += more ? 1 : 0;
      return more;
    }

    /** Reservoir sampling, with more room for a whole piece, which may be the whole input. */
    @Override
    public void write(K key, V value) {
      int room = whole ? 16 * KEYS : KEYS;
      long place = ++written <= room ? keys.size() : random.nextLong(written);
      if (place < room) {
        EncodedKey encoded = codec.encode(key);
        byte[] copy = Arrays.copyOf(encoded.bytes(), encoded.orderedLength());
        if (place == keys.size()) {
          keys.add(copy);
        } else {
          keys.set((int) place, copy);
        }
      }
    }
  }
}
