package org.shufflekit.outputs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;
import org.shufflekit.outputs.internal.Blanks;

/** The bins that one record goes to. A bin that is added twice gets the record once. */
public final class BinSet {
  private static final int SHORT_SET = 16;

  private final Bins bins;
  private final Function<String, @Nullable String> binOfLabel;
  private final LabelCache<Optional<Bin>> known = new LabelCache<>();
  private Bin[] members = new Bin[SHORT_SET];
  private int size;
  // The members past the first few, so that a record with very many labels takes linear time.
  private final Set<Bin> laterMembers = new HashSet<>();
  private final boolean[] isSeparator = new boolean[256];
  private String separators = "";

  BinSet(Bins bins, Function<String, @Nullable String> binOfLabel) {
    this.bins = bins;
    this.binOfLabel = binOfLabel;
  }

  /** Empties the set, for the next record. */
  public BinSet clear() {
    if (size > SHORT_SET) {
      laterMembers.clear();
    }
    size = 0;
    return this;
  }

  /** Whether no bin has been added since {@link #clear}. */
  public boolean isEmpty() {
    return size == 0;
  }

  /** Adds a bin. */
  public BinSet add(Bin bin) {
    for (int i = Math.min(size, SHORT_SET) - 1; i >= 0; i--) {
      if (members[i] == bin) {
        return this;
      }
    }
    if (size >= SHORT_SET) {
      if (!laterMembers.add(bin)) {
        return this;
      }
      if (size == members.length) {
        members = Arrays.copyOf(members, 2 * size);
      }
    }
    members[size++] = bin;
    return this;
  }

  /** Adds the bin of the label with these UTF-8 bytes, if it has one. */
  @SuppressWarnings("NullableOptional") // Null is a label not seen yet; empty, one with no bin.
  public BinSet add(byte[] label, int offset, int length) throws IOException {
    Optional<Bin> bin = known.get(label, offset, length);
    if (bin == null) {
      bin = learn(label, offset, length);
    }
    return bin.isPresent() ? add(bin.get()) : this;
  }

  /**
   * Adds the bin of each label in the end of a text.
   *
   * @param from the byte at which the labels start
   * @param separators the ASCII characters between labels; a run of them counts as one, and a space
   *     stands for a no-break space too
   */
  public BinSet addEach(Text text, int from, String separators) throws IOException {
    if (!separators.equals(this.separators)) {
      useSeparators(separators);
    }
    byte[] bytes = text.getBytes();
    int end = text.getLength();
    for (int at = from; at < end; at++) {
      int start = at;
      while (at < end && !separates(bytes, at, end)) {
        at++;
      }
      if (at > start) {
        add(bytes, start, at - start);
      }
      if (at < end && bytes[at] == Blanks.NO_BREAK_LEAD) {
        at++;
      }
    }
    return this;
  }

  private boolean separates(byte[] bytes, int at, int end) {
    return isSeparator[bytes[at] & 0xFF] && (bytes[at] >= 0 || Blanks.leading(bytes, at, end) > 0);
  }

  /** Calls {@link Bin#write} on each bin. */
  public void write(@Nullable Object key, @Nullable Object value)
      throws IOException, InterruptedException {
    for (int i = 0; i < size; i++) {
      members[i].write(key, value);
    }
  }

  /** Calls {@link Bin#writeRaw} on each bin. */
  public void writeRaw(Text row) throws IOException, InterruptedException {
    for (int i = 0; i < size; i++) {
      members[i].writeRaw(row);
    }
  }

  private Optional<Bin> learn(byte[] label, int offset, int length) throws IOException {
    String name = binOfLabel.apply(new String(label, offset, length, UTF_8));
    Optional<Bin> bin = name == null ? Optional.empty() : Optional.of(bins.bin(name));
    known.put(label, offset, length, bin);
    return bin;
  }

  private void useSeparators(String separators) {
    if (separators.getBytes(UTF_8).length != separators.length()) {
      throw new IllegalArgumentException(
          "Invalid separators: '" + separators + "' (expected ASCII)");
    }
    Arrays.fill(isSeparator, false);
    for (int i = 0; i < separators.length(); i++) {
      isSeparator[separators.charAt(i)] = true;
    }
    isSeparator[Blanks.NO_BREAK_LEAD & 0xFF] = isSeparator[' '];
    this.separators = separators;
  }
}
