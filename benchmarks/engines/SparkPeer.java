import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.expr;

import org.apache.spark.sql.SparkSession;

/** The workloads on Spark SQL, where Hadoop users go next: {@code SparkPeer WORKLOAD IN OUT}. */
public final class SparkPeer {
  public static void main(String[] args) {
    String in = args[1];
    String out = args[2];
    SparkSession spark =
        SparkSession.builder()
            .master("local[*]")
            .config("spark.ui.enabled", false)
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.sql.shuffle.partitions", Runtime.getRuntime().availableProcessors())
            .getOrCreate();
    switch (args[0]) {
      case "dwell-time" ->
          spark
              .read()
              .schema("n STRING, g STRING, m LONG")
              .csv(in)
              .where("g = 'female'")
              .groupBy("n")
              .agg(expr("sum(m) AS s"))
              .where("s > 120")
              .write()
              .option("sep", "\t")
              .csv(out);
      case "daily-visits" ->
          spark
              .read()
              .schema("u STRING, t STRING")
              .csv(in)
              .groupBy(col("u"), expr("substring(t, 1, 10)"))
              .count()
              .write()
              .option("sep", "\t")
              .csv(out);
      case "pair-sort" ->
          spark
              .read()
              .schema("a LONG, b LONG")
              .option("sep", " ")
              .csv(in)
              .orderBy("a", "b")
              .selectExpr("a", "concat(a, ' ', b)")
              .write()
              .option("sep", "\t")
              .csv(out);
      case "grouped-sort" ->
          spark
              .read()
              .schema("u STRING, t LONG, a STRING")
              .csv(in)
              .repartition(col("u"))
              .sortWithinPartitions("u", "t")
              .write()
              .csv(out);
      case "tag-binning" ->
          spark
              .read()
              .text(in)
              .withColumn("tag", expr("substring_index(value, ' ', -1)"))
              .write()
              .partitionBy("tag")
              .text(out);
      default -> throw new IllegalArgumentException("Invalid workload: " + args[0]);
    }
    spark.stop();
  }
}
