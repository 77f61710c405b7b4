package org.shufflekit.combiners;

import org.apache.hadoop.io.Text;

/** A user's aggregator: the longest word, and of those the first in order. */
final class LongestWord implements Aggregator<Text, Text, Text> {
  static final Aggregation<Text, Text> AGGREGATION =
      Aggregations.of(LongestWord.class, Text.class, Text.class);

  @Override
  public Text create() {
    return new Text();
  }

  @Override
  public void add(Text longest, Text word) {
    int longer = word.getLength() - longest.getLength();
    if (longer > 0 || (longer == 0 && word.compareTo(longest) < 0)) {
      longest.set(word);
    }
  }

  @Override
  public void merge(Text longest, Text other) {
    add(longest, other);
  }

  @Override
  public Text result(Text longest) {
    return longest;
  }
}
