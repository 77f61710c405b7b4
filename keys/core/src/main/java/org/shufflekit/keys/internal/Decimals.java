package org.shufflekit.keys.internal;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.shufflekit.keys.DecimalWritable;
import org.shufflekit.keys.KeyException;

/**
 * The encoding of a decimal as 0.PAIRS × 100^exponent, each pair being two digits. Trailing zeros
 * are dropped, so equal values have equal bytes; a payload note brings back an unusual scale.
 */
final class Decimals {
  /** Stands for the scale that a decimal without a note has. */
  static final long NATURAL_SCALE = Long.MIN_VALUE;

  /** Bounds the memory that the few bytes of a corrupt scale can claim. */
  private static final int MAX_TRAILING_ZEROS = 100_000;

  private static final int NATURAL_TRAILING_ZEROS = 38;
  private static final int LARGEST_EXPONENT_IN_TAG = Tags.DECIMAL_SPAN - 3;
  private static final long COMPACT_LIMIT = 900_000_000_000_000_000L;
  private static final int COMPACT_PAIRS = 9;

  private Decimals() {}

  /** Writes a value, and returns the scale that it has when read without a note. */
  static long write(DecimalWritable value, int mask, ByteSink out) {
    if (value.isCompact()
        && value.unscaled() > -COMPACT_LIMIT
        && value.unscaled() < COMPACT_LIMIT) {
      return writeCompact(value.unscaled(), value.scale(), mask, out);
    }
    return writeLarge(value.toBigDecimal(), mask, out);
  }

  private static long writeCompact(long unscaled, long scale, int mask, ByteSink out) {
    if (unscaled == 0) {
      out.write(Tags.DECIMAL_ZERO ^ mask);
      return 0;
    }
    long digits = Math.abs(unscaled);
    for (; digits % 10 == 0; digits /= 10) {
      scale--;
    }
    digits *= (scale & 1) == 0 ? 1 : 10;
    int pairs = 1;
    for (long bound = 100; pairs < COMPACT_PAIRS + 1 && digits >= bound; bound *= 100) {
      pairs++;
    }
    int pairMask = writeHead(Long.signum(unscaled), pairs - ((scale + 1) >> 1), mask, out);
    byte[] target = out.reserve(pairs);
    int at = out.length();
    for (int i = pairs - 1; i >= 0; i--, digits /= 100) {
      target[at + i] = (byte) (pairByte((int) (digits % 100), i == pairs - 1) ^ pairMask);
    }
    out.setLength(at + pairs);
    return naturalScale(scale);
  }

  private static long writeLarge(BigDecimal value, int mask, ByteSink out) {
    String all = value.unscaledValue().abs().toString();
    int significant = all.length();
    while (all.charAt(significant - 1) == '0') {
      significant--;
    }
    int zeros = all.length() - significant;
    if (zeros > MAX_TRAILING_ZEROS) {
      throw new KeyException(
          "Cannot put a decimal with %d trailing zeros in a key: the most is %d"
              .formatted(zeros, MAX_TRAILING_ZEROS));
    }
    long scale = (long) value.scale() - zeros;
    StringBuilder digits = new StringBuilder().append(all, 0, significant);
    digits.append((scale & 1) == 0 ? "" : "0");
    digits.insert(0, digits.length() % 2 == 0 ? "" : "0");
    int pairs = digits.length() / 2;
    int pairMask = writeHead(value.signum(), pairs - ((scale + 1) >> 1), mask, out);
    for (int i = 0; i < pairs; i++) {
      int pair = Integer.parseInt(digits, 2 * i, 2 * i + 2, 10);
      out.write(pairByte(pair, i == pairs - 1) ^ pairMask);
    }
    return naturalScale(scale);
  }

  /** Writes the sign and exponent, and returns the mask for the digits. */
  private static int writeHead(int sign, long exponent, int mask, ByteSink out) {
    int step = (int) Math.max(1, Math.min(Tags.DECIMAL_SPAN, exponent + 2));
    out.write((Tags.DECIMAL_ZERO + sign * step) ^ mask);
    int magnitudeMask = mask ^ (sign >> 31);
    if (exponent < 0 || exponent > LARGEST_EXPONENT_IN_TAG) {
      Numbers.writeInteger(exponent, magnitudeMask, out);
    }
    return magnitudeMask;
  }

  private static int pairByte(int pair, boolean last) {
    return 2 * pair + (last ? 0 : 1);
  }

  private static long naturalScale(long shortest) {
    return shortest < 0 && shortest >= -NATURAL_TRAILING_ZEROS ? 0 : shortest;
  }

  private static int step(byte tag) {
    return Tags.ascending(tag) - Tags.DECIMAL_ZERO;
  }

  private static int magnitudeMask(byte tag) {
    return Tags.mask(tag) ^ (step(tag) >> 31);
  }

  private static int firstPair(byte[] bytes, int at, int end) {
    int size = Math.abs(step(bytes[at]));
    return size == 1 || size == Tags.DECIMAL_SPAN
        ? Numbers.skipInteger(bytes, at + 1, end)
        : at + 1;
  }

  /** Returns the end of the decimal, not zero, whose tag is at {@code at}. */
  static int skip(byte[] bytes, int at, int end) {
    int mask = magnitudeMask(bytes[at]);
    for (int i = firstPair(bytes, at, end); i < end; i++) {
      if (((bytes[i] ^ mask) & 1) == 0) {
        return i + 1;
      }
    }
    throw KeyBytes.truncated();
  }

  /** Reads the decimal between {@code at} and {@code fieldEnd}, with the given or natural scale. */
  static void read(byte[] bytes, int at, int fieldEnd, long scale, DecimalWritable target) {
    int step = step(bytes[at]);
    if (step == 0) {
      target.set(0, scale == NATURAL_SCALE ? 0 : checkedScale(scale, scale));
      return;
    }
    int mask = magnitudeMask(bytes[at]);
    int first = firstPair(bytes, at, fieldEnd);
    long exponent = first == at + 1 ? Math.abs(step) - 2 : Numbers.readInteger(bytes, at + 1);
    boolean padded = pair(bytes[fieldEnd - 1], mask) % 10 == 0;
    long shortest = 2 * (fieldEnd - first - exponent) - (padded ? 1 : 0);
    int wanted = checkedScale(scale == NATURAL_SCALE ? naturalScale(shortest) : scale, shortest);
    int zeros = (int) (wanted - shortest);
    if (2L * (fieldEnd - first) + zeros <= 2 * COMPACT_PAIRS) {
      long digits = 0;
      for (int i = first; i < fieldEnd; i++) {
        digits = digits * 100 + pair(bytes[i], mask);
      }
      digits = padded ? digits / 10 : digits;
      for (int i = 0; i < zeros; i++) {
        digits *= 10;
      }
      target.set(step < 0 ? -digits : digits, wanted);
      return;
    }
    StringBuilder digits = new StringBuilder(step < 0 ? "-" : "");
    for (int i = first; i < fieldEnd; i++) {
      int pair = pair(bytes[i], mask);
      digits.append(pair / 10).append(pair % 10);
    }
    digits.setLength(digits.length() - (padded ? 1 : 0));
    BigInteger unscaled = new BigInteger(digits.toString()).multiply(BigInteger.TEN.pow(zeros));
    target.set(new BigDecimal(unscaled, wanted));
  }

  private static int pair(byte stored, int mask) {
    int pair = ((stored ^ mask) & 0xFF) >>> 1;
    if (pair > 99) {
      throw KeyBytes.corrupt("a decimal has an invalid digit");
    }
    return pair;
  }

  private static int checkedScale(long scale, long shortest) {
    if (scale != (int) scale || scale < shortest || shortest < scale - MAX_TRAILING_ZEROS) {
      throw KeyBytes.corrupt("a decimal's scale is out of range");
    }
    return (int) scale;
  }
}
