package org.shufflekit.benchmarks.data;

/** How an input is saved. All forms of one scenario hold the same rows. */
public enum Form {
  PLAIN(".txt"),
  QUOTED(".txt"),
  CRLF(".txt"),
  GZIP(".txt.gz"),
  /** A folder with a file for every 500 rows. */
  SMALL_FILES(""),
  /** A container of {@link ActionRecords}. */
  AVRO(".avro");

  final String extension;

  Form(String extension) {
    this.extension = extension;
  }
}
