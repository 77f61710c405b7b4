package org.shufflekit.testkit;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** A key or value with its serialized form, and its text at the time it was written. */
final class Sample {
  private static final int MAX_TEXT = 100;

  final Object object;
  final byte[] bytes;
  private final String text;

  Sample(Object object, byte[] bytes) {
    this.object = object;
    this.bytes = bytes;
    text =
        hasText(object)
            ? object.toString()
            : object.getClass().getSimpleName() + "[" + HexFormat.of().formatHex(bytes) + "]";
  }

  /** Orders samples so that the first counter-example found is a small one. */
  static List<Sample> shortestFirst(Stream<Sample> samples) {
    return samples
        .sorted(
            Comparator.comparingInt((Sample sample) -> sample.bytes.length)
                .thenComparingInt(sample -> sample.text.length()))
        .toList();
  }

  /** Whether {@code toString} says more than the one inherited from {@code Object}. */
  static boolean hasText(Object object) {
    return !object
        .toString()
        .equals(object.getClass().getName() + "@" + Integer.toHexString(object.hashCode()));
  }

  /**
   * Equal objects may differ in bytes, as hash maps do, and many Writables have no {@code equals}.
   */
  boolean isSameAs(Sample other) {
    return Arrays.equals(bytes, other.bytes) || object.equals(other.object);
  }

  String fullText() {
    return text;
  }

  @Override
  public String toString() {
    return "<" + (text.length() > MAX_TEXT ? text.substring(0, MAX_TEXT) + "..." : text) + ">";
  }
}
