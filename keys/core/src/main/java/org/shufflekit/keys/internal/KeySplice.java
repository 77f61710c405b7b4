package org.shufflekit.keys.internal;

/** Makes a key from another by replacing a range of its fields. The payload follows its fields. */
public final class KeySplice {
  private final Payload original = new Payload();
  private final ByteSink key = new ByteSink();
  private final ByteSink payload = new ByteSink();
  private byte[] source = new byte[0];
  private int offset;
  private int length;

  /** Sets the key that {@link #replace} starts from. */
  public void wrap(
      byte[] key, int offset, int length, byte[] payload, int payloadOffset, int payloadLength) {
    this.source = key;
    this.offset = offset;
    this.length = length;
    original.wrap(payload, payloadOffset, payloadLength);
  }

  /** Replaces the fields from {@code first} up to {@code end} with encoded ones. */
  public void replace(int first, int end, byte[] fields) {
    int from = KeyBytes.prefixLength(source, offset, length, first);
    int to = from + KeyBytes.prefixLength(source, offset + from, length - from, end - first);
    key.clear();
    key.write(source, offset, from);
    key.write(fields);
    key.write(source, offset + to, length - to);
    payload.clear();
    original.copyNotes(0, from, 0, payload);
    original.copyNotes(to, length, from + fields.length - to, payload);
    original.copyAttachment(payload);
  }

  public ByteSink key() {
    return key;
  }

  public ByteSink payload() {
    return payload;
  }
}
