package org.shufflekit.shuffle.internal;

/** What becomes of the mappers' values before a reducer sees them. */
public enum Operation {
  NONE,
  AGGREGATE,
  COUNT_DISTINCT,
  JOIN,
  CO_GROUP;

  boolean aggregates() {
    return this == AGGREGATE || this == COUNT_DISTINCT;
  }

  /** Whether the first source is a left side, and the second a right one. */
  boolean hasSides() {
    return this == JOIN || this == CO_GROUP;
  }
}
