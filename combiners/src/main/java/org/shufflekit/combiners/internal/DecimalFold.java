package org.shufflekit.combiners.internal;

import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.DecimalWritable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.ByteSource;

/**
 * A fold whose state is one exact number, in one word. A packed number has 56 bits of unscaled
 * value above a byte that holds its scale plus one. Under a zero byte, the bits are the handle of a
 * wider number.
 */
abstract class DecimalFold extends Fold {
  static final long SCALE_BYTE = 0xFF;

  private static final long NOT_PACKED = 0;
  private static final int WIDE_BYTES = 160;

  // A partial starts with an integer times two, or with one of these odd marks, or with an odd
  // number that holds a scale.
  private static final long MARK_NOTHING = -1;
  private static final long MARK_WIDE = -3;

  private final HeapStates heap;
  private final DecimalWritable operand = new DecimalWritable();
  private final DecimalWritable current = new DecimalWritable();

  DecimalFold(HeapStates heap) {
    this.heap = heap;
  }

  /** Combines two packed numbers of one scale. Returns zero if the result cannot be packed. */
  abstract long combinePacked(long state, long value);

  abstract void combine(DecimalWritable state, DecimalWritable value);

  @Override
  final int words() {
    return 1;
  }

  @Override
  final boolean stage(Object value, long[] staged, int from) {
    long packed = pack(value);
    staged[from] = packed;
    return packed != NOT_PACKED;
  }

  @Override
  final void addStaged(long[] state, int at, long[] staged, int from) {
    addPacked(state, at, staged[from]);
  }

  @Override
  final void add(long[] state, int at, Object value) {
    long packed = pack(value);
    if (packed != NOT_PACKED) {
      addPacked(state, at, packed);
    } else if (value instanceof DecimalWritable decimal) {
      addWide(state, at, decimal);
    } else {
      operand.set(((LongWritable) value).get());
      addWide(state, at, operand);
    }
  }

  @Override
  final void merge(long[] state, int at, ByteSource partial) throws IOException {
    long head = partial.readVarLong();
    if ((head & 1) == 0) {
      addPacked(state, at, pack(head >> 1, 0));
    } else if (head > 0) {
      addPacked(state, at, pack(partial.readVarLong(), (int) (head >> 1)));
    } else if (head == MARK_WIDE) {
      operand.readFields(partial);
      addWide(state, at, operand);
    }
  }

  @Override
  final void write(long[] state, int at, ByteSink partial) throws IOException {
    long word = state[at];
    long scale = (word & SCALE_BYTE) - 1;
    if (scale == 0) {
      partial.writeVarLong((word >> 8) << 1);
    } else if (scale > 0) {
      partial.writeVarLong((scale << 1) | 1);
      partial.writeVarLong(word >> 8);
    } else if (word == 0) {
      partial.writeVarLong(MARK_NOTHING);
    } else {
      partial.writeVarLong(MARK_WIDE);
      wide(word).write(partial);
    }
  }

  @Override
  final @Nullable DecimalWritable result(long[] state, int at) {
    long word = state[at];
    if (word == 0) {
      return null;
    }
    return (word & SCALE_BYTE) == 0 ? wide(word) : unpack(word, current);
  }

  private void addPacked(long[] state, int at, long value) {
    long word = state[at];
    if (((word ^ value) & SCALE_BYTE) == 0) {
      long combined = combinePacked(word, value);
      if (combined != NOT_PACKED) {
        state[at] = combined;
        return;
      }
    } else if (word == 0) {
      state[at] = value;
      return;
    }
    addWide(state, at, unpack(value, operand));
  }

  private void addWide(long[] state, int at, DecimalWritable value) {
    long word = state[at];
    if (word == 0) {
      current.set(value);
    } else if ((word & SCALE_BYTE) != 0) {
      combine(unpack(word, current), value);
    } else {
      DecimalWritable wide = wide(word);
      int before = digitBytes(wide);
      combine(wide, value);
      heap.grew((long) digitBytes(wide) - before);
      return;
    }
    long packed = pack(current);
    state[at] = packed != NOT_PACKED ? packed : moveToHeap(current);
  }

  private long moveToHeap(DecimalWritable number) {
    DecimalWritable wide = new DecimalWritable();
    wide.set(number);
    return (long) heap.add(wide, (long) WIDE_BYTES + digitBytes(wide)) << 8;
  }

  private DecimalWritable wide(long word) {
    return (DecimalWritable) heap.get((int) (word >> 8));
  }

  private static int digitBytes(DecimalWritable number) {
    return number.isCompact() ? 0 : number.toBigDecimal().unscaledValue().bitLength() / 8;
  }

  private static long pack(Object value) {
    if (value instanceof DecimalWritable decimal) {
      return decimal.isCompact() ? pack(decimal.unscaled(), decimal.scale()) : NOT_PACKED;
    }
    return pack(
        value instanceof LongWritable number ? number.get() : ((IntWritable) value).get(), 0);
  }

  private static long pack(long unscaled, int scale) {
    boolean fits = ((unscaled << 8) >> 8) == unscaled && scale >= 0 && scale < SCALE_BYTE;
    return fits ? (unscaled << 8) | (scale + 1) : NOT_PACKED;
  }

  private static DecimalWritable unpack(long packed, DecimalWritable into) {
    into.set(packed >> 8, (int) (packed & SCALE_BYTE) - 1);
    return into;
  }
}
