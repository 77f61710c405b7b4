package org.shufflekit.runs.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SortingTest {
  private static final HexFormat HEX = HexFormat.of();
  private static final byte[] ALPHABET = {0, -1, 1, 127, -128, 8, 'a'};

  /** In hex, whose string order is the unsigned order of the bytes. */
  private record Entry(String key, String value) {}

  @TempDir Path folder;

  @Test
  void bufferSortsEachPartitionAsAStableSortDoes() throws IOException {
    RecordBuffer buffer = new RecordBuffer(1 << 24, 3, () -> fail("the buffer is full"));
    for (int seed = 0; seed < 60; seed++) {
      List<Entry> entries = entries(seed);
      buffer.clear();
      for (int i = 0; i < entries.size(); i++) {
        byte[] key = HEX.parseHex(entries.get(i).key());
        byte[] value = HEX.parseHex(entries.get(i).value());
        buffer.add(i % 3, key, 0, key.length, value, 0, value.length);
      }
      buffer.sort();
      for (int partition = 0; partition < 3; partition++) {
        List<Entry> own =
            IntStream.iterate(partition, i -> i < entries.size(), i -> i + 3)
                .mapToObj(entries::get)
                .toList();
        assertThat(drain(buffer.sorted(partition))).as("seed %d", seed).isEqualTo(sorted(own));
      }
    }
  }

  @Test
  void keysThatShareAMegabyteSortWithoutRecursion() throws IOException {
    RecordBuffer buffer = new RecordBuffer(1 << 24, 1, () -> fail("the buffer is full"));
    byte[] key = new byte[1 << 20];
    buffer.add(0, new byte[] {1}, 0, 1, key, 0, 0);
    for (byte last : new byte[] {3, 1, 2}) {
      key[key.length - 1] = last;
      buffer.add(0, key, 0, key.length, new byte[] {last}, 0, 1);
    }
    buffer.sort();
    assertThat(drain(buffer.sorted(0))).map(Entry::value).containsExactly("01", "02", "03", "");
  }

  @Test
  void externalSortIsStableAtAnyBudgetAndLeavesNoFile() throws IOException {
    for (int seed = 0; seed < 40; seed++) {
      List<Entry> entries = entries(seed);
      try (ExternalSorter sorter = new ExternalSorter(2000 << (seed % 10), folder, () -> {})) {
        for (Entry entry : entries) {
          byte[] key = HEX.parseHex(entry.key());
          byte[] value = HEX.parseHex(entry.value());
          sorter.add(key, 0, key.length, value, 0, value.length);
        }
        assertThat(drain(sorter.sorted())).as("seed %d", seed).isEqualTo(sorted(entries));
      }
      assertThat(folder).isEmptyDirectory();
    }
  }

  @Test
  void blocksMergeStablyWhateverTheirSize() throws IOException {
    record Block(String firstKey, long origin, BlockWriter records) {}
    for (int seed = 0; seed < 60; seed++) {
      List<Entry> entries = entries(seed);
      int runLength = 1 + seed * 5;
      List<Block> blocks = new ArrayList<>();
      for (int start = 0; start < entries.size(); start += runLength) {
        BlockWriter block = null;
        int end = Math.min(entries.size(), start + runLength);
        for (Entry entry : sorted(entries.subList(start, end))) {
          byte[] key = HEX.parseHex(entry.key());
          byte[] value = HEX.parseHex(entry.value());
          if (block == null || !block.hasRoom(key.length, value.length, 1 << (seed % 11))) {
            block = new BlockWriter();
            blocks.add(new Block(entry.key(), blocks.size(), block));
          }
          block.add(key, 0, key.length, value, 0, value.length);
        }
      }
      blocks.sort(Comparator.comparing(Block::firstKey));
      Iterator<Block> arriving = blocks.iterator();
      BlockMerge merge =
          new BlockMerge() {
            @Override
            protected long readBlock(BlockCursor cursor) {
              if (!arriving.hasNext()) {
                return -1;
              }
              Block block = arriving.next();
              int length = block.records().length();
              System.arraycopy(block.records().bytes(), 0, cursor.reset(length), 0, length);
              return block.origin();
            }
          };
      assertThat(drain(merge)).as("seed %d", seed).isEqualTo(sorted(entries));
    }
  }

  @Test
  void listIsWalkedAgainFromMemoryOrDisk() throws IOException {
    List<Entry> entries = entries(7);
    BlockWriter block = new BlockWriter();
    for (Entry entry : entries) {
      byte[] key = HEX.parseHex(entry.key());
      byte[] value = HEX.parseHex(entry.value());
      block.add(key, 0, key.length, value, 0, value.length);
    }
    for (int budget : new int[] {1, 500, 1 << 24}) {
      try (RecordList list = new RecordList(budget, folder)) {
        BlockCursor source = new BlockCursor();
        source.wrap(block.bytes(), block.length());
        while (source.next()) {
          list.add(source);
        }
        assertThat(drain(list.cursor())).isEqualTo(entries);
        assertThat(drain(list.cursor())).isEqualTo(entries);
      }
    }
  }

  /** Keys full of ties, zeros and prefixes of each other. Each value starts with its position. */
  private static List<Entry> entries(int seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int shared = random.nextInt(3) * random.nextInt(12);
    int letters = 1 + random.nextInt(ALPHABET.length);
    int longest = 1 + random.nextInt(24);
    List<Entry> entries = new ArrayList<>();
    for (int left = seed == 0 ? 0 : random.nextInt(4000); left > 0; left--) {
      byte[] key = new byte[shared + random.nextInt(random.nextInt(200) == 0 ? 300 : longest)];
      for (int i = shared; i < key.length; i++) {
        key[i] = ALPHABET[random.nextInt(letters)];
      }
      if (seed % 4 == 3) {
        key = withLongStretch(key, shared + seed % 5, seed);
      }
      byte[] position = ByteBuffer.allocate(4).putInt(entries.size()).array();
      byte[] value = Arrays.copyOf(position, random.nextInt(200) == 0 ? 3000 : 4);
      entries.add(new Entry(HEX.formatHex(key), HEX.formatHex(value)));
    }
    return entries;
  }

  /** Keys that agree up to {@code at} then agree for a good way more, as the URLs of a host do. */
  private static byte[] withLongStretch(byte[] key, int at, int length) {
    int head = Math.min(at, key.length);
    byte[] longer = Arrays.copyOf(Arrays.copyOf(key, head), key.length + length);
    System.arraycopy(key, head, longer, head + length, key.length - head);
    return longer;
  }

  private static List<Entry> sorted(List<Entry> entries) {
    return entries.stream().sorted(Comparator.comparing(Entry::key)).toList();
  }

  private static List<Entry> drain(RecordCursor cursor) throws IOException {
    List<Entry> entries = new ArrayList<>();
    while (cursor.next()) {
      int value = cursor.valueOffset();
      entries.add(
          new Entry(
              HEX.formatHex(cursor.bytes(), cursor.keyOffset(), value),
              HEX.formatHex(cursor.bytes(), value, value + cursor.valueLength())));
    }
    assertThat(cursor.next()).isFalse();
    return entries;
  }
}
