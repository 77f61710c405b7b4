package org.shufflekit.testkit;

/** One record of map output. */
record Pair(Sample key, Sample value) {
  @Override
  public String toString() {
    return key + "=" + value;
  }
}
