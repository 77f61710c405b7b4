package org.shufflekit.shuffle.internal;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Partitioner;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.EncodedKey;
import org.shufflekit.keys.KeyCodec;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.KeyBytes;
import org.shufflekit.partitioners.CutPoints;
import org.shufflekit.partitioners.NaturalKeyPartitioner;

/** Chooses each record's reducer. */
abstract class Partitioning {
  static Partitioning open(Plan plan, int splitOrdinal, Configuration conf) {
    int partitions = conf.getInt(MRJobConfig.NUM_REDUCES, 1);
    if (partitions == 1) {
      return new ByRange(CutPoints.of(List.of()));
    } else if (plan.totalOrder) {
      return new ByRange(Cuts.forSplit(plan, splitOrdinal, conf));
    } else if (plan.partitioner != null) {
      return new ByUser<>(plan.partitioner, partitions, conf);
    }
    return new ByHash(plan, partitions);
  }

  abstract int of(
      byte[] key, int offset, int length, byte[] payload, int payloadOffset, int payloadLength);

  /** For a record that is still at hand as the mapper wrote it. */
  int of(EncodedKey encoded, Object key, Object value) {
    int length = encoded.orderedLength();
    return of(encoded.bytes(), 0, length, encoded.bytes(), length, encoded.payloadLength());
  }

  /** For the nth record of a task, which need not meet any other. */
  int spread(int partition, long nth) {
    return partition;
  }

  private static final class ByRange extends Partitioning {
    private final CutPoints cuts;

    ByRange(CutPoints cuts) {
      this.cuts = cuts;
    }

    @Override
    int of(
        byte[] key, int offset, int length, byte[] payload, int payloadOffset, int payloadLength) {
      return cuts.partition(key, offset, length);
    }
  }

  private static final class ByHash extends Partitioning {
    private final int partitions;
    private final int[] fields;
    private final boolean isPrefix;
    private final boolean isWholeKey;
    private final ByteSink picked = new ByteSink();

    ByHash(Plan plan, int partitions) {
      this.partitions = partitions;
      IntStream chosen =
          plan.partitionBy == null
              ? IntStream.range(0, plan.groupFields())
              : IntStream.of(plan.partitionBy);
      fields = chosen.distinct().toArray();
      isPrefix = fields.length == 0 || fields[fields.length - 1] == fields.length - 1;
      isWholeKey = fields.length == plan.keyFields();
    }

    @Override
    int of(EncodedKey encoded, Object key, Object value) {
      return isPrefix
          ? NaturalKeyPartitioner.partition(
              encoded.bytes(), 0, encoded.prefixLength(fields.length), partitions)
          : super.of(encoded, key, value);
    }

    @Override
    int of(
        byte[] key, int offset, int length, byte[] payload, int payloadOffset, int payloadLength) {
      if (isWholeKey) {
        return NaturalKeyPartitioner.partition(key, offset, length, partitions);
      }
      picked.clear();
      for (int field : fields) {
        int start = KeyBytes.prefixLength(key, offset, length, field);
        picked.write(
            key, offset + start, KeyBytes.prefixLength(key, offset + start, length - start, 1));
      }
      return NaturalKeyPartitioner.partition(picked.bytes(), 0, picked.length(), partitions);
    }

    @Override
    int spread(int partition, long nth) {
      return (int) (nth % partitions);
    }
  }

  private static final class ByUser<K> extends Partitioning {
    private final Partitioner<Object, @Nullable Object> partitioner;
    private final int partitions;
    private final KeyCodec<K> codec;
    private final ByteSink whole = new ByteSink();

    @SuppressWarnings("unchecked") // The public API checked the types.
    ByUser(Class<?> type, int partitions, Configuration conf) {
      this.partitioner = Classes.instantiate(type, Partitioner.class, conf);
      this.partitions = partitions;
      this.codec = (KeyCodec<K>) KeyCodec.load(conf);
    }

    @Override
    int of(EncodedKey encoded, Object key, Object value) {
      return checked(partitioner.getPartition(key, value, partitions));
    }

    @Override
    int of(
        byte[] key, int offset, int length, byte[] payload, int payloadOffset, int payloadLength) {
      whole.clear();
      whole.write(key, offset, length);
      whole.write(payload, payloadOffset, payloadLength);
      K decoded = codec.decode(whole.bytes(), 0, length, length, payloadLength, null);
      return checked(partitioner.getPartition(decoded, null, partitions));
    }

    private int checked(int partition) {
      if (partition < 0 || partition >= partitions) {
        throw new IllegalArgumentException(
            "Invalid partition %d of %d from %s"
                .formatted(partition, partitions, partitioner.getClass().getName()));
      }
      return partition;
    }
  }
}
