package org.shufflekit.runs.internal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the least record among cursors that come and go; the lesser origin wins a tie. It is a tree
 * of winners, since a tree of losers cannot take a new cursor in logarithmic time.
 */
final class Tournament<C extends RecordCursor> {
  private static final int CACHED_BYTES = 2 * Long.BYTES - 1;

  // Above the bits of any key. The second word is the seat's number, so vacant seats never tie.
  private static final long VACANT = 1L << 62;

  private @Nullable RecordCursor[] cursors = new RecordCursor[1];
  private long[] origins = new long[1];

  // The first bytes of each seat's key, in words that a subtraction can compare.
  private long[] high = {VACANT};
  private long[] low = {0};

  // Node 1 is the root, and seat s is node seats + s. Each node holds the seat that won there.
  private int[] tree = new int[2];
  private int[] vacant = {0};
  private int vacancies = 1;

  /** Enters a cursor that stands on a record. */
  void add(C cursor, long origin) {
    if (vacancies == 0) {
      grow();
    }
    int seat = vacant[--vacancies];
    cursors[seat] = cursor;
    origins[seat] = origin;
    cacheKey(seat, cursor);
    replay(seat);
  }

  @SuppressWarnings("unchecked") // Only add() stores cursors.
  @Nullable C winner() {
    return (C) cursors[tree[1]];
  }

  /** Moves the winner on. Returns false if it had no more records, and has left. */
  boolean advance(C winner) throws IOException {
    int seat = tree[1];
    boolean stays = winner.next();
    if (stays) {
      cacheKey(seat, winner);
    } else {
      vacate(seat);
    }
    replay(seat);
    return stays;
  }

  private void cacheKey(int seat, RecordCursor cursor) {
    byte[] bytes = cursor.bytes();
    int offset = cursor.keyOffset();
    int length = cursor.keyLength();
    long first = KeyWords.padded(bytes, offset, length);
    // The last bits count all the key's bytes, so that short keys differ from their padding.
    long rest = KeyWords.padded(bytes, offset + Long.BYTES, length - Long.BYTES) & ~0xFFL;
    high[seat] = first >>> 2;
    low[seat] = ((first << 62 | rest >>> 2) >>> 1) | Math.min(length, CACHED_BYTES + 1);
  }

  private void vacate(int seat) {
    cursors[seat] = null;
    high[seat] = VACANT;
    low[seat] = seat;
    vacant[vacancies++] = seat;
  }

  /**
   * Each round waits for the one before, so the best key stays in registers. Only a tie branches.
   */
  private void replay(int seat) {
    int[] tree = this.tree;
    long[] high = this.high;
    long[] low = this.low;
    int best = seat;
    long bestHigh = high[seat];
    long bestLow = low[seat];
    for (int node = high.length + seat; node > 1; node >>= 1) {
      int rival = tree[node ^ 1];
      long highGap = high[rival] - bestHigh;
      long lowGap = low[rival] - bestLow;
      long rivalWins = (highGap + (lowGap >> 63)) >> 63;
      if ((highGap | lowGap) == 0) {
        best = breakTie(best, rival);
      }
      best ^= (best ^ rival) & (int) rivalWins;
      bestHigh += highGap & rivalWins;
      bestLow += lowGap & rivalWins;
      tree[node >> 1] = best;
    }
  }

  private int breakTie(int a, int b) {
    RecordCursor left = requireNonNull(cursors[a]);
    RecordCursor right = requireNonNull(cursors[b]);
    int order = 0;
    if (left.keyLength() > CACHED_BYTES) {
      order =
          Arrays.compareUnsigned(
              left.bytes(),
              left.keyOffset() + CACHED_BYTES,
              left.valueOffset(),
              right.bytes(),
              right.keyOffset() + CACHED_BYTES,
              right.valueOffset());
    }
    return order < 0 || (order == 0 && origins[a] < origins[b]) ? a : b;
  }

  private void grow() {
    int taken = cursors.length;
    int seats = 2 * taken;
    cursors = Arrays.copyOf(cursors, seats);
    origins = Arrays.copyOf(origins, seats);
    high = Arrays.copyOf(high, seats);
    low = Arrays.copyOf(low, seats);
    vacant = new int[seats];
    for (int seat = seats - 1; seat >= taken; seat--) {
      vacate(seat);
    }
    tree = new int[2 * seats];
    for (int node = 2 * seats - 1; node > 0; node--) {
      tree[node] = node >= seats ? node - seats : tree[2 * node];
    }
    // In this order, a node's last replay finds both its children settled.
    for (int seat = 0; seat < taken; seat++) {
      replay(seat);
    }
  }
}
