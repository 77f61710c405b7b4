package org.shufflekit.benchmarks.data;

/** What an input's rows hold. */
public enum Scenario {
  /** {@code user7,male,35} */
  DWELL_TIME,
  /** {@code user7,1696118400,login} */
  ACTIONS,
  /** As {@link #ACTIONS}, with a last cell of 1,000 letters. */
  WIDE_ACTIONS,
  /** {@code user7,2023-10-01 12:00:00} */
  DAILY_VISITS,
  /** {@code 2023-10-01 12:00:00, user7} */
  USER_VISITS,
  /** {@code user7,wqhxkzpmab,35} */
  PROFILES,
  /** {@code 7 -52113} */
  PAIRS,
  /** {@code 7 52113 -35} */
  NUMBERS,
  /** {@code id = 7 comments = wqhxkzpmab tags = hive} */
  TAGS
}
