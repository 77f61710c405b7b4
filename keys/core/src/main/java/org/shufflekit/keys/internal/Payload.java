package org.shufflekit.keys.internal;

import org.shufflekit.keys.FieldType;

/**
 * The part of a key that is neither compared nor hashed. It holds notes, each the offset of a field
 * (an integer) and one more field, and then perhaps a zero byte and an attachment up to the end.
 */
final class Payload {
  private byte[] bytes = new byte[0];
  private int start;
  private int end;

  void wrap(byte[] bytes, int offset, int length) {
    this.bytes = bytes;
    start = offset;
    end = offset + length;
  }

  byte[] bytes() {
    return bytes;
  }

  int end() {
    return end;
  }

  /** Starts a note about the field at {@code offset}; the caller then writes one field. */
  static void startNote(int offset, ByteSink out) {
    Numbers.writeInteger(offset, 0, out);
  }

  /** Where the value of the note about the field at {@code offset} starts, or -1. */
  int note(int offset, FieldType type) {
    for (int at = start; isNote(at); at = noteEnd(at)) {
      int value = value(at);
      if (Numbers.readInteger(bytes, at) == offset) {
        if (Tags.type(bytes[value]) != type) {
          throw KeyBytes.corrupt("its payload does not fit its fields");
        }
        KeyBytes.skip(bytes, value, end);
        return value;
      }
    }
    return -1;
  }

  /** Copies the notes about the fields in a range of offsets, which move by {@code shift}. */
  void copyNotes(int from, int to, int shift, ByteSink out) {
    for (int at = start; isNote(at); at = noteEnd(at)) {
      int value = value(at);
      long offset = Numbers.readInteger(bytes, at);
      if (offset >= from && offset < to) {
        startNote((int) offset + shift, out);
        out.write(bytes, value, noteEnd(at) - value);
      }
    }
  }

  /** Where the attachment starts. */
  int attachment() {
    int at = notesEnd();
    if (at == end) {
      throw KeyBytes.corrupt("the fields that do not order it are missing");
    }
    return at + 1;
  }

  /** Copies the attachment with its marker, if there is one. */
  void copyAttachment(ByteSink out) {
    int at = notesEnd();
    out.write(bytes, at, end - at);
  }

  private int notesEnd() {
    int at = start;
    while (isNote(at)) {
      at = noteEnd(at);
    }
    return at;
  }

  private boolean isNote(int at) {
    return at < end && bytes[at] != Tags.END;
  }

  private int value(int note) {
    return KeyBytes.within(Numbers.skipInteger(bytes, note, end) + 1, end) - 1;
  }

  private int noteEnd(int note) {
    return KeyBytes.skip(bytes, value(note), end);
  }
}
