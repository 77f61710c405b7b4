package org.shufflekit.jobs.tagbinning;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TagBinningTest {
  @TempDir Path folder;

  @Test
  void writesAFilePerTagAndNoEmptyOne() {
    Path out = folder.resolve("out");

    assertThat(new TagBinning().run("samples", out.toString()).lines()).isEmpty();

    assertThat(out.toFile().list())
        .containsExactlyInAnyOrder(
            "_SUCCESS",
            "hadoop-tag-m-00000",
            "hbase-tag-m-00000",
            "hive-tag-m-00000",
            "mongoDB-tag-m-00000",
            "pig-tag-m-00000");
    assertThat(out.resolve("hive-tag-m-00000")).content().hasLineCount(2);
  }

  @Test
  void aRowGoesOnceIntoEachBinOrElseIntoOther() throws IOException {
    String in =
        input(
            "id = 1 comments = tags = pig  tags = spark",
            "id = 2 comments = b  tags = Hive hive,PIG");

    assertThat(new TagBinning().run(in, "-").lines())
        .containsExactlyInAnyOrder(
            "other\tid = 1 comments = tags = pig  tags = spark",
            "hive-tag\tid = 2 comments = b  tags = Hive hive,PIG",
            "pig-tag\tid = 2 comments = b  tags = Hive hive,PIG");
  }

  @Test
  void aLineThatASpreadsheetQuotedKeepsItsLastTag() throws IOException {
    String in = input("\"id = 1 tags = spark,hive\"");

    assertThat(new TagBinning().run(in, "-").lines()).singleElement().asString().startsWith("hive");
  }

  @Test
  void noBreakSpacesAreBlanks() throws IOException {
    String row = "id = 1 tags = £ pig µ".replace(' ', '\u00a0');

    assertThat(new TagBinning().run("--tags=pig,£,µ", input(row), "-").lines())
        .containsExactlyInAnyOrder("£-tag\t" + row, "pig-tag\t" + row, "µ-tag\t" + row);
  }

  @Test
  void tagsReplacesTheDefaultList() throws IOException {
    String in = input("id = 1 tags = spark", "id = 2 tags = hive");

    assertThat(new TagBinning().run("--tags=Spark, flink", in, "-").lines())
        .containsExactlyInAnyOrder("Spark-tag\tid = 1 tags = spark", "other\tid = 2 tags = hive");
  }

  @Test
  void anyTagNamesAVisibleFileInsideTheOutput() throws IOException {
    String in = input("id = 1 tags = ../up", "id = 2 tags = _hidden", "id = 3 tags = 12:30");
    Path out = folder.resolve("out");

    assertThat(new TagBinning().run("--all-tags", in, out.toString()).lines()).isEmpty();

    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("in", "out");
    assertThat(out.toFile().list((parent, name) -> name.matches("[^._].*"))).hasSize(3);
  }

  @Test
  void makesMoreBinsThanHadoopHasCounters() throws IOException {
    String in = input(IntStream.range(0, 500).mapToObj(i -> "tags = T" + i).toArray(String[]::new));
    Path out = folder.resolve("out");

    assertThat(new TagBinning().run("--all-tags", in, out.toString()).lines()).isEmpty();

    assertThat(out.toFile().list((parent, name) -> name.startsWith("t"))).hasSize(500);
  }

  private String input(String... rows) throws IOException {
    return Files.writeString(folder.resolve("in"), String.join("\n", rows)).toString();
  }
}
