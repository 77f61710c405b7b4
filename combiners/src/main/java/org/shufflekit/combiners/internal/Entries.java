package org.shufflekit.combiners.internal;

import java.io.IOException;
import java.util.Arrays;

/**
 * The memory of the aggregation table: entries packed end to end in pages, and an open-addressing
 * index of their addresses. Growing never moves an entry or holds two indexes, and hot keys, being
 * seen early, end up close together.
 *
 * <p>An entry is a header (32 bits of hash, then the key's and the payload's length in 16 each),
 * the key, the state and the payload. A probe is the same without the state. A slot of the index is
 * some bits of the hash above an address; zero is neither.
 */
final class Entries {
  static final int NONE = 0;
  static final int MAX_PROBE_WORDS = 1024;

  private static final int PAGE_BITS = 12;
  private static final int PAGE_WORDS = 1 << PAGE_BITS;
  private static final long PAGE_BYTES = 8L * PAGE_WORDS;
  private static final int ADDRESS_BITS = 25;
  private static final int ADDRESS_MASK = (1 << ADDRESS_BITS) - 1;
  private static final int MAX_PAGES = 1 << (ADDRESS_BITS - PAGE_BITS);
  private static final int FIRST_SLOTS = 1024;
  private static final int[] NO_SLOTS = {};

  /** No budget above this can be used. */
  static final long MAX_BYTES = PAGE_BYTES * MAX_PAGES;

  interface Visitor {
    void visit(long[] page, int at) throws IOException, InterruptedException;
  }

  private final int stateWords;
  private long[][] pages = {new long[PAGE_WORDS]};
  private int[] pageEnds = {1};
  private int allocatedPages = 1;
  private int lastPage;
  private int[] slots = new int[FIRST_SLOTS];
  private int size;

  Entries(int stateWords) {
    this.stateWords = stateWords;
  }

  static long header(int hash, int keyLength, int payloadLength) {
    return ((long) hash << 32) | ((long) keyLength << 16) | payloadLength;
  }

  static int keyLength(long header) {
    return (int) header >>> 16;
  }

  static int payloadLength(long header) {
    return (int) header & 0xFFFF;
  }

  /** Where the state starts, from the start of an entry. */
  static int stateOffset(long header) {
    return 1 + WordArrays.count(keyLength(header));
  }

  static int probeWords(long header) {
    return stateOffset(header) + WordArrays.count(payloadLength(header));
  }

  static int offset(int address) {
    return address & (PAGE_WORDS - 1);
  }

  long[] page(int address) {
    return pages[address >>> PAGE_BITS];
  }

  long bytes() {
    return allocatedPages * PAGE_BYTES + 4L * slots.length;
  }

  /** Reads the slot at which a search starts, to bring it into the cache. */
  int touchSlot(long header) {
    return slots[hash(header) & (slots.length - 1)];
  }

  /** Reads an entry's header and state, which may be on two cache lines. */
  long touchEntry(int address, long header) {
    long[] page = page(address);
    return page[offset(address)] + page[offset(address + stateOffset(header))];
  }

  /** Returns the first address that the index alone cannot rule out, or {@link #NONE}. */
  int guess(long header) {
    int[] index = slots;
    int hash = hash(header);
    for (int i = hash; ; i++) {
      int slot = index[i & (index.length - 1)];
      if (slot == 0 || (slot ^ hash) >>> ADDRESS_BITS == 0) {
        return slot & ADDRESS_MASK;
      }
    }
  }

  boolean matches(int address, long[] probe, int from) {
    long[] page = page(address);
    int at = offset(address);
    long header = probe[from];
    if ((page[at] ^ header) >>> 16 != 0) {
      return false;
    }
    int keyWords = WordArrays.count(keyLength(header));
    if (keyWords == 1 || keyWords == 2) {
      return ((page[at + 1] ^ probe[from + 1]) | (page[at + keyWords] ^ probe[from + keyWords]))
          == 0;
    }
    return Arrays.equals(page, at + 1, at + 1 + keyWords, probe, from + 1, from + 1 + keyWords);
  }

  int find(long[] probe, int from) {
    int hash = hash(probe[from]);
    for (int i = hash; ; i++) {
      int slot = slots[i & (slots.length - 1)];
      if (slot == 0
          || ((slot ^ hash) >>> ADDRESS_BITS == 0 && matches(slot & ADDRESS_MASK, probe, from))) {
        return slot & ADDRESS_MASK;
      }
    }
  }

  /**
   * Adds an absent key with an empty state. Returns {@link #NONE} if that would take more than
   * {@code limitBytes}, which is never so when there are no entries.
   */
  int insert(long[] probe, int from, long limitBytes) {
    long header = probe[from];
    int stateOffset = stateOffset(header);
    int payloadWords = WordArrays.count(payloadLength(header));
    int words = stateOffset + stateWords + payloadWords;
    if ((2 * size >= slots.length && !growIndex(limitBytes))
        || (pageEnds[lastPage] + words > PAGE_WORDS && !nextPage(limitBytes))) {
      return NONE;
    }
    long[] page = pages[lastPage];
    int at = pageEnds[lastPage];
    System.arraycopy(probe, from, page, at, stateOffset);
    WordArrays.clear(page, at + stateOffset, stateWords);
    if (payloadWords > 0) {
      System.arraycopy(
          probe, from + stateOffset, page, at + stateOffset + stateWords, payloadWords);
    }
    pageEnds[lastPage] = at + words;
    size++;
    int address = (lastPage << PAGE_BITS) | at;
    link(hash(header), address);
    return address;
  }

  /** Visits the entries in the order of their insertion, and removes them. */
  void drain(Visitor visitor) throws IOException, InterruptedException {
    if (size == 0) {
      return;
    }
    for (int p = 0; p <= lastPage; p++) {
      long[] page = pages[p];
      for (int at = firstOffset(p); at < pageEnds[p]; at += probeWords(page[at]) + stateWords) {
        visitor.visit(page, at);
      }
    }
    Arrays.fill(slots, 0);
    size = 0;
    lastPage = 0;
    pageEnds[0] = firstOffset(0);
  }

  /** Gives back the memory of a drained table. */
  void shrink() {
    pages = new long[][] {pages[0]};
    pageEnds = new int[] {firstOffset(0)};
    allocatedPages = 1;
    slots = new int[FIRST_SLOTS];
  }

  private boolean nextPage(long limitBytes) {
    if (lastPage + 1 == allocatedPages) {
      if (allocatedPages == MAX_PAGES || bytes() + PAGE_BYTES > limitBytes) {
        return false;
      }
      if (allocatedPages == pages.length) {
        pages = Arrays.copyOf(pages, 2 * allocatedPages);
        pageEnds = Arrays.copyOf(pageEnds, 2 * allocatedPages);
      }
      pages[allocatedPages++] = new long[PAGE_WORDS];
    }
    pageEnds[++lastPage] = 0;
    return true;
  }

  private boolean growIndex(long limitBytes) {
    int length = slots.length;
    if (bytes() + 4L * length > limitBytes) {
      return false;
    }
    slots = NO_SLOTS; // The headers hold the hashes, so the old index can be collected first.
    slots = new int[2 * length];
    for (int p = 0; p <= lastPage; p++) {
      linkPage(p);
    }
    return true;
  }

  private void linkPage(int p) {
    long[] page = pages[p];
    for (int at = firstOffset(p); at < pageEnds[p]; at += probeWords(page[at]) + stateWords) {
      link(hash(page[at]), (p << PAGE_BITS) | at);
    }
  }

  private void link(int hash, int address) {
    int mask = slots.length - 1;
    int i = hash & mask;
    while (slots[i] != 0) {
      i = (i + 1) & mask;
    }
    slots[i] = (hash & ~ADDRESS_MASK) | address;
  }

  /** The very first word is left unused, so that no entry's address is {@link #NONE}. */
  private static int firstOffset(int page) {
    return page == 0 ? 1 : 0;
  }

  private static int hash(long header) {
    return (int) (header >>> 32);
  }
}
