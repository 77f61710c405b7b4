package org.shufflekit.keys.internal;

import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.FieldType;
import org.shufflekit.keys.KeyField;

/**
 * The first byte of each field; docs/key-format.md is the specification. Stored keys depend on
 * these numbers, so they never change. A descending field is inverted, which sets its tag's top
 * bit.
 */
final class Tags {
  static final int END = 0x00;
  static final int NULL_FIRST = 0x01;
  static final int NULL_LAST = 0xFE;
  static final int FALSE = 0x02;
  static final int TRUE = 0x03;

  /** The integers 0 to 31 are this tag and those after it. Eight tags on each side give a width. */
  static final int ZERO = 0x10;

  static final int LARGEST_IN_TAG = 31;
  static final int FLOAT = 0x38;
  static final int DOUBLE = 0x39;
  static final int STRING = 0x3A;
  static final int BYTES = 0x3B;
  static final int UUID = 0x3C;
  static final int RECORD = 0x3D;

  // Each of these starts a number of usual size; its neighbours start a smaller or a larger one.
  static final int ENUM = 0x41;
  static final int DATE = 0x44;
  static final int TIME = 0x47;
  static final int LOCAL_TIMESTAMP = 0x4A;
  static final int TIMESTAMP = 0x4D;

  /** The twelve tags on each side give a decimal's sign and exponent. */
  static final int DECIMAL_ZERO = 0x60;

  static final int DECIMAL_SPAN = 12;

  private static final @Nullable FieldType[] TYPES = new FieldType[256];
  private static final byte[] LENGTHS = new byte[256];

  static {
    define(NULL_FIRST, null, 1);
    define(FALSE, FieldType.BOOLEAN, 1);
    define(TRUE, FieldType.BOOLEAN, 1);
    for (int value = 0; value <= LARGEST_IN_TAG; value++) {
      define(ZERO + value, FieldType.LONG, 1);
    }
    for (int width = 1; width <= 8; width++) {
      define(ZERO - width, FieldType.LONG, 1 + width);
      define(ZERO + LARGEST_IN_TAG + width, FieldType.LONG, 1 + width);
    }
    define(FLOAT, FieldType.FLOAT, 5);
    define(DOUBLE, FieldType.DOUBLE, 9);
    define(STRING, FieldType.STRING, 0);
    define(BYTES, FieldType.BYTES, 0);
    define(UUID, FieldType.UUID, 17);
    define(RECORD, FieldType.RECORD, 0);
    for (int side = -1; side <= 1; side++) {
      define(ENUM + side, FieldType.ENUM, side == 0 ? 1 + usualWidth(ENUM) : 0);
      define(DATE + side, FieldType.DATE, side == 0 ? 1 + usualWidth(DATE) : 0);
      define(TIME + side, FieldType.TIME, 0);
      define(LOCAL_TIMESTAMP + side, FieldType.LOCAL_TIMESTAMP, 0);
      define(TIMESTAMP + side, FieldType.TIMESTAMP, 0);
    }
    for (int step = -DECIMAL_SPAN; step <= DECIMAL_SPAN; step++) {
      define(DECIMAL_ZERO + step, FieldType.DECIMAL, step == 0 ? 1 : 0);
    }
  }

  private Tags() {}

  private static void define(int tag, @Nullable FieldType type, int length) {
    TYPES[tag] = type;
    TYPES[tag ^ 0xFF] = type;
    LENGTHS[tag] = (byte) length;
    LENGTHS[tag ^ 0xFF] = (byte) length;
  }

  /** The type that a tag starts, where every integer is a LONG. Null for a null or unused tag. */
  static @Nullable FieldType type(byte tag) {
    return TYPES[tag & 0xFF];
  }

  /** The length of the whole field, or 0 if the tag alone does not tell. */
  static int fixedLength(byte tag) {
    return LENGTHS[tag & 0xFF];
  }

  /** All ones if the field is inverted, else zero. */
  static int mask(byte tag) {
    return tag >> 7;
  }

  static int ascending(byte tag) {
    return tag ^ mask(tag);
  }

  static boolean isNull(byte tag) {
    return ascending(tag) == NULL_FIRST;
  }

  /** Whether a tag starts a value of a field, inside records that {@code outerMask} inverts. */
  static boolean starts(byte tag, KeyField field, int outerMask) {
    FieldType declared = field.type() == FieldType.INT ? FieldType.LONG : field.type();
    return type(tag) == declared && (mask(tag) != outerMask) == field.descending();
  }

  /** The bytes in which a number of usual size follows this tag. */
  static int usualWidth(int tag) {
    return tag == ENUM ? 1 : tag == DATE ? 2 : tag == TIME ? 3 : 4;
  }

  /** The tag for numbers of usual size of an enum, date or time type. */
  static int usual(FieldType type) {
    if (type == FieldType.TIMESTAMP) {
      return TIMESTAMP;
    } else if (type == FieldType.LOCAL_TIMESTAMP) {
      return LOCAL_TIMESTAMP;
    }
    return type == FieldType.DATE ? DATE : type == FieldType.TIME ? TIME : ENUM;
  }
}
