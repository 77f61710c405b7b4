package org.shufflekit.keys.internal;

import org.shufflekit.keys.FieldType;
import org.shufflekit.keys.KeyException;
import org.shufflekit.keys.KeyField;

/**
 * What can be done with encoded fields without their schema. No field starts with 0x00 or 0xFF.
 * Bytes that are not whole fields give a {@link KeyException}.
 */
public final class KeyBytes {
  /** How deep records may nest. */
  public static final int MAX_DEPTH = 32;

  private static final long HASH_STEP = 0x9E3779B97F4A7C15L;
  private static final long HASH_ENDS = 0xD1B54A32D192ED03L;

  private KeyBytes() {}

  /** The number of bytes that the first {@code fields} fields take. */
  public static int prefixLength(byte[] bytes, int offset, int length, int fields) {
    int end = offset + length;
    if (fields == 1 && length > 0) {
      // The usual group. Setting up the loop would cost as much as the field.
      return skip(bytes, offset, end) - offset;
    }
    int at = offset;
    for (int i = 0; i < fields; i++) {
      if (at == end) {
        throw tooFewFields(fields, i);
      }
      at = skip(bytes, at, end);
    }
    return at - offset;
  }

  /**
   * Whether any of the first {@code fields} fields is null. A nested record is never looked into.
   */
  public static boolean hasNull(byte[] bytes, int offset, int length, int fields) {
    int end = offset + length;
    int at = offset;
    for (int i = 0; i < fields; i++) {
      if (at == end) {
        throw tooFewFields(fields, i);
      } else if (Tags.isNull(bytes[at])) {
        return true;
      }
      at = skip(bytes, at, end);
    }
    return false;
  }

  /** Writes a null for the field, nullable or not. */
  public static void writeNull(KeyField field, ByteSink out) {
    out.write(field.nullsFirst() ? Tags.NULL_FIRST : Tags.NULL_LAST);
  }

  /** The hash that docs/key-format.md specifies. Its high and low bits are equally well mixed. */
  public static long hash(byte[] bytes, int offset, int length) {
    long hash = (length + 1L) * HASH_ENDS;
    int end = offset + length;
    int at = offset;
    for (; end - at >= 8; at += 8) {
      hash = fold(hash ^ Words.little(bytes, at), HASH_STEP);
    }
    hash = fold(hash ^ Words.keep(Words.little(bytes, at), end - at), HASH_STEP);
    return fold(hash, HASH_ENDS);
  }

  private static long fold(long left, long right) {
    return Math.multiplyHigh(left, right) ^ (left * right);
  }

  /** Compares as unsigned bytes; quicker than the JDK's method on the short ranges of keys. */
  public static int compare(
      byte[] left, int leftAt, int leftLength, byte[] right, int rightAt, int rightLength) {
    int shared = Math.min(leftLength, rightLength);
    for (int done = 0; done < shared; done += 8) {
      long a = Words.big(left, leftAt + done);
      long b = Words.big(right, rightAt + done);
      if (a != b) {
        if (done + (Long.numberOfLeadingZeros(a ^ b) >>> 3) < shared) {
          return Long.compareUnsigned(a, b);
        }
        break;
      }
    }
    return leftLength - rightLength;
  }

  /** Returns the end of the field that starts at {@code at}, which is before {@code end}. */
  static int skip(byte[] bytes, int at, int end) {
    byte tag = bytes[at];
    int length = Tags.fixedLength(tag);
    if (length > 0) {
      return within(at + length, end);
    }
    return Tags.ascending(tag) == Tags.STRING
        ? Strings.skip(bytes, at, end)
        : skipOther(bytes, at, end);
  }

  private static int skipOther(byte[] bytes, int at, int end) {
    FieldType type = Tags.type(bytes[at]);
    if (type == null) {
      throw unknownTag(bytes[at]);
    } else if (type == FieldType.DECIMAL) {
      return Decimals.skip(bytes, at, end);
    } else if (type == FieldType.BYTES) {
      return Strings.skip(bytes, at, end);
    } else if (type == FieldType.RECORD) {
      return skipRecord(bytes, at, end);
    }
    int afterCount = Numbers.skipCount(Tags.usual(type), bytes, at, end);
    return type == FieldType.ENUM || type == FieldType.DATE
        ? afterCount
        : Numbers.skipFraction(bytes, afterCount, end, Tags.mask(bytes[at]));
  }

  private static int skipRecord(byte[] bytes, int at, int end) {
    int depth = 0;
    do {
      within(at + 1, end);
      int tag = Tags.ascending(bytes[at]);
      if (tag == Tags.RECORD || tag == Tags.END) {
        depth += tag == Tags.RECORD ? 1 : -1;
        at++;
      } else {
        at = skip(bytes, at, end);
      }
      if (depth > MAX_DEPTH) {
        throw corrupt("records nest more than " + MAX_DEPTH + " deep");
      }
    } while (depth > 0);
    return at;
  }

  static int within(int position, int end) {
    if (position > end) {
      throw truncated();
    }
    return position;
  }

  static KeyException tooFewFields(int wanted, int present) {
    return new KeyException("Cannot take " + wanted + " fields of a key that has " + present);
  }

  static KeyException unknownTag(byte tag) {
    return corrupt("no field starts with byte 0x%02X".formatted(tag));
  }

  static KeyException truncated() {
    return corrupt("it is cut short");
  }

  static KeyException corrupt(String reason) {
    return new KeyException("Invalid key: " + reason);
  }
}
