package org.shufflekit.shuffle.internal;

import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.EncodedKey;
import org.shufflekit.keys.KeyCodec;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.KeyBytes;
import org.shufflekit.runs.internal.RecordCursor;

/**
 * Finds the groups in sorted records. Fields are prefix-free, so a record is in the group exactly
 * if its key starts with the group's bytes.
 *
 * <p>The end of the records takes no branch of its own here. The JIT would drop its code on first
 * meeting one, and another task in the JVM would then run to its own end in the interpreter.
 */
@SuppressWarnings("ShortCircuitBoolean")
final class Groups<K> {
  private final KeyCodec<K> codec;
  private final int groupFields;
  private final boolean groupIsWholeKey;
  private final int suffixBytes;
  private final RecordCursor source;
  private final Bodies parts;

  /** The latest taken key and its payload. A copy, since looking ahead moves the source on. */
  private final ByteSink key = new ByteSink();

  private final boolean keyVariesInGroup;
  private int keyLength;
  private int groupLength = -1;
  private @Nullable K decoded;
  private boolean isDecoded;

  private boolean lookedAhead;
  private boolean sourceHasRecord;
  private boolean recordIsInGroup;

  private long groups;
  private long groupSize;
  private long largestGroup;

  /** The last {@code suffixBytes} of each record's key are not part of the user's key. */
  Groups(KeyCodec<K> codec, int groupFields, int suffixBytes, RecordCursor source) {
    this.codec = codec;
    this.groupFields = groupFields;
    this.suffixBytes = suffixBytes;
    this.source = source;
    groupIsWholeKey = groupFields == codec.schema().size();
    keyVariesInGroup = !groupIsWholeKey || codec.hasPayload();
    parts = new Bodies(codec);
  }

  boolean hasMore() throws IOException {
    if (!lookedAhead) {
      lookAhead();
    }
    return sourceHasRecord;
  }

  /**
   * Finds the next record, once the one that was taken is no longer needed. A caller that does this
   * at once spares the JIT a copy of the whole merge at each place that asks for more.
   */
  void lookAhead() throws IOException {
    lookedAhead = true;
    sourceHasRecord = source.next();
    recordIsInGroup =
        sourceHasRecord & (groupLength >= 0 && source.keyStartsWith(key.bytes(), 0, groupLength));
  }

  boolean hasMoreInGroup() throws IOException {
    return hasMore() & recordIsInGroup;
  }

  boolean hasMoreOfKey() throws IOException {
    return hasMoreInGroup() && (groupIsWholeKey || source.keyStartsWith(key.bytes(), 0, keyLength));
  }

  /**
   * The next record, once {@link #hasMore} has found it. Valid until a record after it is sought.
   */
  RecordCursor peek() {
    return source;
  }

  /** Moves past the next record, and makes its key the current one. */
  RecordCursor take() {
    if (!recordIsInGroup) {
      enter();
    } else if (keyVariesInGroup) {
      adoptKey(source);
    }
    return skip();
  }

  /** Moves past the next record, which is in the group, and keeps the current key. */
  RecordCursor skip() {
    lookedAhead = false;
    groupSize++;
    return source;
  }

  void skipGroup() throws IOException {
    while (hasMoreInGroup()) {
      skip();
    }
  }

  /** Starts the group of the next record, and stays before that record. */
  void enter() {
    recordIsInGroup = true;
    adoptKey(source);
    groupLength =
        groupIsWholeKey ? keyLength : KeyBytes.prefixLength(key.bytes(), 0, keyLength, groupFields);
    largestGroup = largestGroup();
    groupSize = 0;
    groups++;
  }

  /** Makes current the key of a record of this group. */
  void adoptKey(RecordCursor record) {
    keyLength = record.keyLength() - suffixBytes;
    key.clear();
    key.write(record.bytes(), record.keyOffset(), keyLength);
    if (parts.split(record).payloadLength > 0) {
      key.write(record.bytes(), parts.payloadOffset, parts.payloadLength);
    }
    isDecoded = false;
  }

  /** The current key, decoded when first asked for. A mutable one is always the same object. */
  K key() {
    K current = decoded;
    if (!isDecoded || current == null) {
      current =
          codec.decode(key.bytes(), 0, keyLength, keyLength, key.length() - keyLength, current);
      decoded = current;
      isDecoded = true;
    }
    return current;
  }

  /** Whether the reducer's key object must follow the values, as it does in Hadoop. */
  boolean refillsKey() {
    return codec.refills();
  }

  boolean isCurrentKey(EncodedKey other) {
    return groupLength >= 0
        && Arrays.equals(key.bytes(), 0, keyLength, other.bytes(), 0, other.orderedLength());
  }

  boolean keyHasNull() {
    return KeyBytes.hasNull(key.bytes(), 0, keyLength, groupFields);
  }

  long count() {
    return groups;
  }

  long largestGroup() {
    return Math.max(largestGroup, groupSize);
  }
}
