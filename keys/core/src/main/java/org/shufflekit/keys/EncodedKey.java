package org.shufflekit.keys;

/** A view of a key's bytes, valid until the key or its codec is next used. Do not change them. */
public interface EncodedKey {
  /** An array with the ordered part at index 0, and the payload right after it. */
  byte[] bytes();

  /** The length of the part that is compared and hashed. */
  int orderedLength();

  /** The length of the part that is only carried along. */
  int payloadLength();

  /** The number of bytes that the first {@code fields} fields take, in constant time. */
  int prefixLength(int fields);
}
