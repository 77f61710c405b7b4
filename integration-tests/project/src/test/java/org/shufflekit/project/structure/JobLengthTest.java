package org.shufflekit.project.structure;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shufflekit.project.Checkout;

class JobLengthTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "user-visits",
        "user-actions",
        "daily-visits",
        "pair-sort",
        "dwell-time",
        "number-sum",
        "tag-binning"
      })
  void aJobHasAtMostSixtyLines(String job) {
    List<Path> sources = Checkout.files("jobs/" + job + "/src/main/java/.*/[A-Z]\\w*\\.java");

    assertThat(sources.stream().mapToLong(file -> linesOfCode(Checkout.read(file))).sum())
        .isBetween(1L, 60L);
  }

  @Test
  void theManualsSecondarySortHasAtMostFortyFiveLinesAndFiveOfWiring() {
    String page = Checkout.read(Checkout.ROOT.resolve("docs/first-job.md"));
    String job = between(page, "package weather;", "```");

    assertThat(job.lines().count())
        .as("lines, with imports and blank ones")
        .isLessThanOrEqualTo(45);
    assertThat(linesOfCode(between(job, "Shuffle.on(", ";"))).isLessThanOrEqualTo(5);
  }

  @Test
  void blankLinesImportsAndCommentsAreNotCode() {
    assertThat(
            linesOfCode(
                "package a;\nimport b.C;\n\n/** D\n * e */\nclass F {\n  // g\n  int h; // i\n}"))
        .isEqualTo(3);
  }

  private static long linesOfCode(String source) {
    return source
        .lines()
        .map(String::strip)
        .filter(line -> !line.matches("|(package |import |//|/\\*|\\*[ /]).*|\\*"))
        .count();
  }

  private static String between(String text, String start, String end) {
    int from = text.indexOf(start);
    return text.substring(from, text.indexOf(end, from));
  }
}
