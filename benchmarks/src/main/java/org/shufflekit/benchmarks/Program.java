package org.shufflekit.benchmarks;

/** The ways to start a contender. */
enum Program {
  /** {@code ./shufflekit}, in-process. */
  LAUNCHER,
  /** {@code ./shufflekit}, on the cluster that {@code HADOOP_CONF_DIR} names. */
  CLUSTER,
  /** The launcher's jars under a {@code java} command with no flags. */
  PLAIN_JAVA,
  LIBRARY_JOB,
  ADOPTED,
  HAND_WRITTEN,
  SPARK,
  DUCKDB,
  FLOOR
}
