package org.shufflekit.benchmarks.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.SplittableRandom;

/** Generates a dataset's rows, which depend on nothing but the dataset and the seed. */
final class Rows {
  private static final String[] ACTIONS = {"login", "logout", "view_product", "add_to_cart", "pay"};
  private static final String[] TAGS = {"hadoop", "hive", "pig", "hbase", "mongoDB"};
  private static final long OCTOBER_2023 = 1_696_118_400L;
  private static final int DAY = 86_400;
  private static final int MONTH = 30 * DAY;
  private static final long TRILLION = 1_000_000_000_000L;

  private final Dataset dataset;
  private final SplittableRandom random;
  private final byte[] prefix;
  private final Line line = new Line();
  private long row;

  Rows(Dataset dataset, long seed) {
    this.dataset = dataset;
    random = new SplittableRandom(seed);
    prefix = dataset.keys().prefix().getBytes(UTF_8);
  }

  boolean hasNext() {
    return row < dataset.rows();
  }

  /** The next row, with no line end. It is valid until the next call. */
  Line next() {
    long key = dataset.keys().next(random, row++, dataset.rows());
    line.length = 0;
    return switch (dataset.scenario()) {
      case DWELL_TIME ->
          user(key).ascii(key % 2 == 0 ? ",female," : ",male,").number(1 + random.nextInt(60));
      case ACTIONS -> userAndSecond(key).ascii(oneOf(ACTIONS));
      case WIDE_ACTIONS -> letters(userAndSecond(key), 1000);
      case DAILY_VISITS -> time(user(key).add(','));
      case USER_VISITS -> time(line).ascii(", ").add(prefix).number(key);
      case PROFILES -> letters(user(key).add(','), 10).add(',').number(random.nextInt(18, 90));
      case PAIRS -> line.number(key).add(' ').number(random.nextLong(-TRILLION, TRILLION));
      case NUMBERS ->
          line.number(key)
              .add(' ')
              .number(random.nextInt(Keys.COUNT))
              .add(' ')
              .number(-random.nextInt(100));
      case TAGS ->
          letters(line.ascii("id = ").number(10_000 + key).ascii(" comments = "), 15)
              .ascii("  tags = ")
              .ascii(oneOf(TAGS));
    };
  }

  private Line user(long key) {
    return line.add(prefix).number(key);
  }

  private Line userAndSecond(long key) {
    return user(key).add(',').number(OCTOBER_2023 + random.nextInt(MONTH)).add(',');
  }

  private Line time(Line out) {
    int second = random.nextInt(MONTH);
    out.ascii("2023-10-").padded(1 + second / DAY, 2).add(' ').padded(second % DAY / 3600, 2);
    return out.add(':').padded(second / 60 % 60, 2).add(':').padded(second % 60, 2);
  }

  private Line letters(Line out, int count) {
    for (int i = 0; i < count; i++) {
      out.add((char) ('a' + random.nextInt(26)));
    }
    return out;
  }

  private String oneOf(String[] words) {
    return words[random.nextInt(words.length)];
  }
}
