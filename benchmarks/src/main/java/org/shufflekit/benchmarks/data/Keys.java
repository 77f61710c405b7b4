package org.shufflekit.benchmarks.data;

import java.util.SplittableRandom;

/** How an input's keys are spread and spelled. */
public enum Keys {
  /** A few hot keys and a long tail, of a million in all. */
  SKEWED,
  TEN,
  TEN_THOUSAND,
  /** Each key once, in no order. */
  DISTINCT,
  /** Each key once, ascending. */
  SORTED,
  /** Nine rows in ten have the same key. */
  ONE_HOT,
  /** Skewed, and alike in their first 100 bytes. */
  LONG_PREFIX,
  /** Skewed, with characters of two, three and four bytes. */
  NON_ASCII;

  static final int COUNT = 1_000_000;

  /** A prime above any number of rows, so that multiplying by it permutes them. */
  private static final long SHUFFLER = 1_000_000_007;

  long next(SplittableRandom random, long row, long rows) {
    double u = random.nextDouble();
    return switch (this) {
      case SKEWED, LONG_PREFIX, NON_ASCII -> (long) (COUNT * u * u * u);
      case TEN -> (long) (10 * u);
      case TEN_THOUSAND -> (long) (10_000 * u);
      case DISTINCT -> row * SHUFFLER % rows;
      case SORTED -> row;
      case ONE_HOT -> u < 0.9 ? 0 : random.nextInt(COUNT);
    };
  }

  /** What comes before the number in a user's name. */
  String prefix() {
    return switch (this) {
      case LONG_PREFIX -> "tenants/europe/".repeat(6) + "group/user";
      case NON_ASCII -> "Zoë用户𠮷";
      default -> "user";
    };
  }
}
