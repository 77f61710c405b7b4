package org.shufflekit.jobs.pairsort;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PairSortTest {
  @TempDir Path folder;

  @Test
  void ordersByBothNumbers() {
    assertThat(new PairSort().run("samples", "-").lines())
        .containsExactly(
            "1979\t1979 02",
            "1989\t1989 01",
            "1990\t1990 03",
            "1991\t1991 06",
            "1991\t1991 07",
            "1991\t1991 08",
            "2000\t2000 04");
  }

  @Test
  void tiesOnTheFirstNumberKeepInputOrder() {
    assertThat(new PairSort().run("--first-only", "samples", "-").lines())
        .containsExactly(
            "1979\t1979 02",
            "1989\t1989 01",
            "1990\t1990 03",
            "1991\t1991 06",
            "1991\t1991 08",
            "1991\t1991 07",
            "2000\t2000 04");
  }

  @Test
  void negativeAndFarApartNumbersSortAcrossParts() throws IOException {
    String in =
        input(
            "4294967296 0",
            "0 255",
            "-1 5",
            "9223372036854775807 1",
            "0 -4294967296",
            "-9223372036854775808 1",
            "0 128");

    assertThat(new PairSort().run("--reducers=4", in, "-").lines())
        .containsExactly(
            "-9223372036854775808\t-9223372036854775808 1",
            "-1\t-1 5",
            "0\t0 -4294967296",
            "0\t0 128",
            "0\t0 255",
            "4294967296\t4294967296 0",
            "9223372036854775807\t9223372036854775807 1");
  }

  @Test
  void oneHotKeyWithMoreReducersThanKeysKeepsInputOrder() throws IOException {
    String in = input("7 7 c", "7\t7 a", "7 7 b");

    assertThat(new PairSort().run("--reducers=5", in, "-").lines())
        .containsExactly("7\t7 7 c", "7\t\"7\t7 a\"", "7\t7 7 b");
  }

  private String input(String... rows) throws IOException {
    return Files.writeString(folder.resolve("in"), String.join("\n", rows)).toString();
  }
}
