import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;

/** The workloads on DuckDB, the fastest single-machine peer: {@code DuckDbPeer WORKLOAD IN OUT}. */
public final class DuckDbPeer {
  public static void main(String[] args) throws Exception {
    String in = "read_csv('" + quoted(args[1]) + "', header=false, auto_detect=false, ";
    String file = " TO '" + quoted(args[2]) + "/part-0' (HEADER false, QUOTE '', DELIMITER ";
    String sql =
        switch (args[0]) {
          case "dwell-time" ->
              "COPY (SELECT n, sum(m) FROM "
                  + in
                  + "columns={n:'TEXT',g:'TEXT',m:'BIGINT'})"
                  + " WHERE g='female' GROUP BY n HAVING sum(m)>120 ORDER BY n)"
                  + file
                  + "'\t')";
          case "daily-visits" ->
              "COPY (SELECT u, t::DATE d, count(*) FROM "
                  + in
                  + "columns={u:'TEXT',t:'TIMESTAMP'})"
                  + " GROUP BY u, d ORDER BY u, d)"
                  + file
                  + "'\t')";
          case "pair-sort" ->
              "COPY (SELECT a, a || ' ' || b FROM "
                  + in
                  + "delim=' ', columns={a:'BIGINT',b:'BIGINT'})"
                  + " ORDER BY a, b)"
                  + file
                  + "'\t')";
          case "grouped-sort" ->
              "COPY (SELECT * FROM "
                  + in
                  + "columns={u:'TEXT',t:'BIGINT',a:'TEXT'}) ORDER BY u, t)"
                  + file
                  + "',')";
          case "tag-binning" ->
              "COPY (SELECT l, split_part(l, 'tags = ', 2) tag FROM "
                  + in
                  + "delim='\t', columns={l:'TEXT'}))"
                  + " TO '"
                  + quoted(args[2])
                  + "' (FORMAT csv, HEADER false, PARTITION_BY (tag))";
          default -> throw new IllegalArgumentException("Invalid workload: " + args[0]);
        };
    Files.createDirectories(Path.of(args[2]));
    try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  private static String quoted(String path) {
    return path.replace("'", "''");
  }
}
