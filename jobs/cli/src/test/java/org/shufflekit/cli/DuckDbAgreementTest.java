package org.shufflekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each job runs on both shuffle paths, with several splits and reducers. */
class DuckDbAgreementTest {
  private static final List<String> PATHS =
      List.of("--shuffle blocks --reducers 3", "--shuffle stock --reducers 2");

  private static Connection duck;
  private static TableFolder files;
  private static int outputs;

  @BeforeAll
  static void loadTables(@TempDir Path folder) throws IOException, SQLException {
    files = new TableFolder(folder);
    duck = DriverManager.getConnection("jdbc:duckdb:");
    execute("SET autoinstall_known_extensions = false");
    files.write("l", RandomTable.csv(1, 1500));
    files.write("r", RandomTable.csv(2, 120));
    for (String table : List.of("l", "r")) {
      execute(
          "CREATE TABLE " + table + " AS FROM " + csv(folder.resolve(table), RandomTable.COLUMNS));
    }
  }

  @AfterAll
  static void disconnect() throws SQLException {
    duck.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          word:desc,price:nulls-first        | word DESC, price NULLS FIRST, id
          x:double:desc:nulls-first,seen     | x DESC NULLS FIRST, seen, id
          flag:boolean,stamp:desc,code:string | flag, stamp DESC, code, id
          n:long:desc --limit 300            | n DESC, id LIMIT 300
          """)
  void sort(String by, String orderBy) throws SQLException {
    for (String path : PATHS) {
      String ours = csv(run("sort --by " + by + " @l", path), RandomTable.COLUMNS);

      assertThat(rows("FROM " + ours)).isEqualTo(rows("FROM l ORDER BY " + orderBy));
    }
  }

  @Test
  void theFirstRowsOfEachGroup() throws SQLException {
    for (String path : PATHS) {
      Path out = run("sort --group-by word,code --by n:desc --limit 3 @l", path);
      String numbered =
          "(SELECT *, row_number() OVER () AS line FROM " + csv(out, RandomTable.COLUMNS) + ")";

      // Places count from a group's first line, so they agree only if it is contiguous.
      assertSameRows(
          "SELECT id, 1 + line - min(line) OVER (PARTITION BY word, code) FROM " + numbered,
          "SELECT id, row_number() OVER (PARTITION BY word, code ORDER BY n DESC, id) AS place"
              + " FROM l QUALIFY place <= 3");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --group-by word,seen:date     | word, seen, | | GROUP BY word, seen
          --group-by code,word --rollup | code, word, | , 2 - bit_count(grouping(code, word)) | GROUP BY ROLLUP (code, word)
          --header                      |             | |
          """)
  void aggregate(String options, String keys, String level, String groupBy) throws SQLException {
    String plain = "count,count(x),sum(n:long),sum(price),mean(price),min(word),max(stamp)";
    String plainSql =
        "count(*), count(x), sum(n), sum(price), avg(price)::FLOAT, min(word), max(stamp)";
    String distinct = ",distinct(word),max(x:double),distinct(price:decimal)";
    String distinctSql = ", count(DISTINCT word), max(x) + 0, count(DISTINCT price)";
    for (String path : PATHS) {
      for (boolean withDistinct : List.of(false, true)) {
        String compute = plain + (withDistinct ? distinct : "");
        String select = orNothing(keys) + plainSql + (withDistinct ? distinctSql : "");

        assertHolds(
            run("aggregate " + options + " --compute " + compute + " @l", path),
            "SELECT " + select + orNothing(level) + " FROM l " + orNothing(groupBy));
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          inner | word,code      | word, code
          left  | n:long         | n
          right | price:decimal  | price
          full  | word,seen:date | word, seen
          """)
  void join(String type, String on, String using) throws SQLException {
    for (String path : PATHS) {
      assertHolds(
          run("join --type " + type + " --on " + on + " @l @r", path),
          "FROM l " + type + " JOIN r USING (" + using + ")");
    }
  }

  @Test
  void binsAreHivePartitions() throws SQLException {
    Path out = run("bin --by word,seen:date @r", "--header");
    // Under other names for the files' own columns, these two can come only from the folders.
    String partitions =
        ("read_csv('%s/*/*/part-*', header = true, all_varchar = true, hive_partitioning = true,"
                + " names = ['id', 'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'],"
                + " hive_types = {word: 'VARCHAR', seen: 'DATE'}, delim = ',', quote = '\"')")
            .formatted(out);

    assertSameRows("SELECT id, word, seen FROM " + partitions, "SELECT id, word, seen FROM r");
  }

  private static Path run(String command, String options) {
    String splits = " -Dmapreduce.input.fileinputformat.split.maxsize=30000 ";
    return files.writes(command.replaceFirst(" ", splits + options + " "), "out" + outputs++);
  }

  /** Reads an output with the column types of the query that it should equal. */
  private static void assertHolds(Path out, String query) throws SQLException {
    StringJoiner columns = new StringJoiner(", ");
    List<List<String>> described = rows("DESCRIBE " + query);
    for (int i = 0; i < described.size(); i++) {
      columns.add("c" + i + ": '" + described.get(i).get(1) + "'");
    }
    assertSameRows("FROM " + csv(out, columns.toString()), query);
  }

  private static void assertSameRows(String ours, String expected) throws SQLException {
    assertThat(rows("(" + expected + ") LIMIT 1")).isNotEmpty();
    assertThat(rows("(" + expected + ") EXCEPT ALL (" + ours + ")")).as("missing").isEmpty();
    assertThat(rows("(" + ours + ") EXCEPT ALL (" + expected + ")")).as("extra").isEmpty();
  }

  private static String csv(Path path, String columns) {
    return ("read_csv('%s', auto_detect = false, header = true, delim = ',', quote = '\"',"
            + " escape = '\"', buffer_size = 1000000, max_line_size = 1000, columns = {%s})")
        .formatted(path.toFile().isDirectory() ? path + "/part-*" : path, columns);
  }

  private static String orNothing(String cell) {
    return cell == null ? "" : cell;
  }

  private static void execute(String sql) throws SQLException {
    try (Statement statement = duck.createStatement()) {
      statement.execute(sql);
    }
  }

  private static List<List<String>> rows(String query) throws SQLException {
    List<List<String>> rows = new ArrayList<>();
    try (Statement statement = duck.createStatement();
        ResultSet result = statement.executeQuery(query)) {
      while (result.next()) {
        List<String> row = new ArrayList<>();
        for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
          row.add(result.getString(i));
        }
        rows.add(row);
      }
    }
    return rows;
  }
}
