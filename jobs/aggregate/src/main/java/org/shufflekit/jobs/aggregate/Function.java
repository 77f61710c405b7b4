package org.shufflekit.jobs.aggregate;

/** What can be computed for a group. */
enum Function {
  COUNT,
  SUM,
  MIN,
  MAX,
  MEAN,
  DISTINCT;

  boolean counts() {
    return this == COUNT || this == DISTINCT;
  }

  boolean adds() {
    return this == SUM || this == MEAN;
  }
}
