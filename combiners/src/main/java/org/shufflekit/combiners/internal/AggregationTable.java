package org.shufflekit.combiners.internal;

import java.io.IOException;
import java.util.Arrays;
import org.shufflekit.combiners.Aggregation;
import org.shufflekit.keys.EncodedKey;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.ByteSource;
import org.shufflekit.keys.internal.KeyBytes;

/**
 * Aggregates by key bytes within a memory budget, and gives its partials to a sink when it is full
 * or flushed. A key may reach the sink more than once; each time it carries the first payload seen
 * since the last.
 *
 * <p>Rows wait in a small batch, so that their cache misses overlap. While few keys repeat, the
 * table steps aside and each row goes straight to the sink. The sink must not call back into the
 * table.
 */
public final class AggregationTable<V> {
  private static final int BATCH_ROWS = 512;
  private static final int BATCH_WORDS = 2048;
  private static final long STAYS_IN_CACHE_BYTES = 256 << 10;

  private final HeapStates heap = new HeapStates();
  private final Fold fold;
  private final int stateWords;
  private final int stagedWords;
  private final long budgetBytes;
  private final PartialSink sink;
  private final Entries entries;
  private final RepeatGauge gauge;
  private final PartialMerger<?> singleRow;
  private final ByteSink out = new ByteSink();
  private final ByteSource in = new ByteSource();
  private boolean aside;

  /** For each waiting row, a probe and then the staged value. */
  private final long[] batch;

  private final int[] starts = new int[BATCH_ROWS];
  private final int[] guesses = new int[BATCH_ROWS];
  private int batchRows;
  private int batchEnd;

  @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping loads made for the cache.
  private long touched;

  /** The table starts with one page, whatever the budget, and grows as keys arrive. */
  public AggregationTable(
      Aggregation<? super V, ?> aggregation, long budgetBytes, Onward onward, PartialSink sink) {
    this.budgetBytes = Math.min(budgetBytes, Entries.MAX_BYTES);
    this.sink = sink;
    fold = aggregation.formula().newFold(heap);
    stateWords = fold.words();
    stagedWords = fold.stagedWords();
    entries = new Entries(stateWords);
    gauge = new RepeatGauge(this.budgetBytes, onward);
    singleRow = new PartialMerger<>(aggregation);
    batch = new long[BATCH_WORDS + Entries.MAX_PROBE_WORDS + stagedWords];
  }

  public void add(EncodedKey key, V value) throws IOException, InterruptedException {
    add(key.bytes(), key.orderedLength(), key.payloadLength(), value);
  }

  /** Adds a value under the key at the start of {@code key}, with the payload right after it. */
  public void add(byte[] key, int keyLength, int payloadLength, V value)
      throws IOException, InterruptedException {
    long hash = KeyBytes.hash(key, 0, keyLength);
    if (!admits(hash, keyLength, payloadLength)) {
      passThrough(key, keyLength, payloadLength, value);
      return;
    }
    int start = batchEnd;
    int end = writeProbe(hash, key, 0, keyLength, key, keyLength, payloadLength);
    if (!fold.stage(value, batch, end)) {
      addAtOnce(start, value);
      return;
    }
    starts[batchRows++] = start;
    batchEnd = end + stagedWords;
    if (batchRows == BATCH_ROWS || batchEnd > BATCH_WORDS) {
      addBatch();
    }
  }

  /** Merges a partial, given as {@link PartialSink#accept} takes it. */
  public void addPartial(
      byte[] key,
      int keyOffset,
      int keyLength,
      byte[] payload,
      int payloadOffset,
      int payloadLength,
      byte[] partial,
      int partialOffset,
      int partialLength)
      throws IOException, InterruptedException {
    long hash = KeyBytes.hash(key, keyOffset, keyLength);
    if (!admits(hash, keyLength, payloadLength)) {
      sink.accept(
          key,
          keyOffset,
          keyLength,
          payload,
          payloadOffset,
          payloadLength,
          partial,
          partialOffset,
          partialLength);
      return;
    }
    addBatch();
    writeProbe(hash, key, keyOffset, keyLength, payload, payloadOffset, payloadLength);
    int address = findOrInsert(0);
    fold.merge(
        entries.page(address), stateAt(address, 0), in.wrap(partial, partialOffset, partialLength));
    keepHeapInBudget();
  }

  /** Gives everything held to the sink, and frees the memory. The table can be used again. */
  public void flush() throws IOException, InterruptedException {
    addBatch();
    emitAll();
    entries.shrink();
  }

  long heldBytes() {
    return entries.bytes() + heap.bytes();
  }

  private boolean admits(long hash, int keyLength, int payloadLength)
      throws IOException, InterruptedException {
    int words = 1 + WordArrays.count(keyLength) + WordArrays.count(payloadLength) + stateWords;
    boolean pays = gauge.admits(hash, words);
    if (pays == aside) {
      aside = !pays;
      flush();
    }
    return pays && words <= Entries.MAX_PROBE_WORDS;
  }

  private void passThrough(byte[] key, int keyLength, int payloadLength, V value)
      throws IOException, InterruptedException {
    singleRow.reset();
    singleRow.add(value);
    out.clear();
    singleRow.writePartial(out);
    sink.accept(key, 0, keyLength, key, keyLength, payloadLength, out.bytes(), 0, out.length());
  }

  private int writeProbe(
      long hash,
      byte[] key,
      int keyOffset,
      int keyLength,
      byte[] payload,
      int payloadOffset,
      int payloadLength) {
    batch[batchEnd] = Entries.header((int) (hash >>> 32), keyLength, payloadLength);
    int end = WordArrays.pack(key, keyOffset, keyLength, batch, batchEnd + 1);
    return payloadLength == 0
        ? end
        : WordArrays.pack(payload, payloadOffset, payloadLength, batch, end);
  }

  private void addAtOnce(int start, V value) throws IOException, InterruptedException {
    addBatch(); // Earlier rows go first, for the sake of their payloads. It leaves the probe alone.
    int address = findOrInsert(start);
    fold.add(entries.page(address), stateAt(address, start), value);
    keepHeapInBudget();
  }

  private void addBatch() throws IOException, InterruptedException {
    int rows = batchRows;
    if (rows == 0) {
      return;
    }
    batchRows = 0;
    batchEnd = 0;
    if (entries.bytes() <= STAYS_IN_CACHE_BYTES) {
      guessAddresses(rows);
    } else {
      touchSlots(rows);
      guessAddresses(rows);
      touchEntries(rows);
    }
    addRows(rows);
    keepHeapInBudget();
  }

  // The two touching loops have no branch that depends on a load, so many loads are in flight.
  private void touchSlots(int rows) {
    long sum = 0;
    for (int i = 0; i < rows; i++) {
      sum += entries.touchSlot(batch[starts[i]]);
    }
    touched = sum;
  }

  private void guessAddresses(int rows) {
    for (int i = 0; i < rows; i++) {
      guesses[i] = entries.guess(batch[starts[i]]);
    }
  }

  private void touchEntries(int rows) {
    long sum = 0;
    for (int i = 0; i < rows; i++) {
      sum += entries.touchEntry(guesses[i], batch[starts[i]]);
    }
    touched = sum;
  }

  private void addRows(int rows) throws IOException, InterruptedException {
    for (int i = 0; i < rows; i++) {
      int start = starts[i];
      int address = guesses[i];
      if (address == Entries.NONE || !entries.matches(address, batch, start)) {
        address = findOrInsert(start);
      }
      fold.addStaged(
          entries.page(address),
          stateAt(address, start),
          batch,
          start + Entries.probeWords(batch[start]));
    }
  }

  private int stateAt(int address, int start) {
    return Entries.offset(address) + Entries.stateOffset(batch[start]);
  }

  private int findOrInsert(int start) throws IOException, InterruptedException {
    int address = entries.find(batch, start);
    if (address == Entries.NONE) {
      address = entries.insert(batch, start, budgetBytes - heap.bytes());
    }
    if (address == Entries.NONE) {
      emitAll();
      gauge.forget();
      address = entries.insert(batch, start, budgetBytes);
    }
    return address;
  }

  /** States on the heap can grow without any new key. */
  private void keepHeapInBudget() throws IOException, InterruptedException {
    if (heap.bytes() > 0 && heldBytes() > budgetBytes) {
      flush();
      gauge.forget();
    }
  }

  private void emitAll() throws IOException, InterruptedException {
    entries.drain(this::emit);
    heap.clear();
    Arrays.fill(guesses, Entries.NONE);
  }

  private void emit(long[] page, int at) throws IOException, InterruptedException {
    int keyLength = Entries.keyLength(page[at]);
    int payloadLength = Entries.payloadLength(page[at]);
    int state = at + Entries.stateOffset(page[at]);
    out.clear();
    WordArrays.unpack(page, at + 1, keyLength, out);
    WordArrays.unpack(page, state + stateWords, payloadLength, out);
    int partial = out.length();
    fold.write(page, state, out);
    byte[] bytes = out.bytes();
    sink.accept(
        bytes,
        0,
        keyLength,
        bytes,
        keyLength,
        payloadLength,
        bytes,
        partial,
        out.length() - partial);
  }
}
