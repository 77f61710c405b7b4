package org.shufflekit.cli;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.SplittableRandom;
import java.util.StringJoiner;

/** CSV with nulls, duplicates, one hot key and awkward text. */
final class RandomTable {
  /** The columns, as DuckDB's {@code read_csv} takes them. */
  static final String COLUMNS =
      "id: 'BIGINT', word: 'VARCHAR', code: 'VARCHAR', n: 'BIGINT', price: 'DECIMAL(18,2)',"
          + " x: 'DOUBLE', seen: 'DATE', stamp: 'TIMESTAMP', flag: 'BOOLEAN'";

  private static final List<String> LETTERS =
      List.of("a", "B", "é", "王", "😀", "Ａ", ",", "\"", " ", "/", "%", "=", "+");
  private static final List<String> CODES = List.of("7", "007", "70", "7.0");
  private static final List<String> RARE_DOUBLES =
      List.of("NaN", "Infinity", "-Infinity", "-0.0", "0", "1e300");

  private final SplittableRandom random;

  private RandomTable(long seed) {
    random = new SplittableRandom(seed);
  }

  static String csv(long seed, int rows) {
    RandomTable table = new RandomTable(seed);
    StringBuilder csv = new StringBuilder("id,word,code,n,price,x,seen,stamp,flag\n");
    for (int id = 0; id < rows; id++) {
      csv.append(table.row(id)).append('\n');
    }
    return csv.toString();
  }

  private String row(int id) {
    LocalDate day = LocalDate.ofEpochDay(random.nextInt(-3, 4) * 200L);
    List<Object> cells =
        List.of(
            '"' + word().replace("\"", "\"\"") + '"',
            pick(CODES),
            random.nextInt(10) == 0 ? random.nextLong() : random.nextInt(-12, 12),
            BigDecimal.valueOf(random.nextInt(-50, 1200), random.nextInt(3)),
            random.nextInt(8) == 0 ? pick(RARE_DOUBLES) : random.nextInt(-40, 40) / 8.0,
            day,
            day + " 1" + random.nextInt(3) + ":00:0" + random.nextInt(2) + "." + random.nextInt(3),
            random.nextBoolean());
    StringJoiner row = new StringJoiner(",").add(String.valueOf(id));
    cells.forEach(cell -> row.add(random.nextInt(10) == 0 ? "" : cell.toString()));
    return row.toString();
  }

  private String word() {
    if (random.nextInt(3) == 0) {
      return "hot";
    }
    return pick(LETTERS) + (random.nextBoolean() ? pick(LETTERS) : "");
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
