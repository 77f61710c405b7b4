package org.shufflekit.benchmarks.micro;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.Writable;

/** Serialized keys end to end in one array, which is how Hadoop's sort shows them. */
final class KeyBuffer {
  private final byte[] bytes;
  private final int[] starts;

  KeyBuffer(Writable... keys) {
    starts = new int[keys.length + 1];
    try (DataOutputBuffer out = new DataOutputBuffer()) {
      for (int i = 0; i < keys.length; i++) {
        keys[i].write(out);
        starts[i + 1] = out.getLength();
      }
      bytes = out.getData();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  int compareNeighbours(RawComparator<?> comparator) {
    int sum = 0;
    for (int i = 2; i < starts.length; i++) {
      int left = starts[i - 2];
      int right = starts[i - 1];
      sum += comparator.compare(bytes, left, right - left, bytes, right, starts[i] - right);
    }
    return sum;
  }
}
