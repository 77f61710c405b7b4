package org.shufflekit.jobs.numbersum;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NumberSumTest {
  @TempDir Path folder;

  @Test
  void sumsEveryNumber() {
    assertThat(new NumberSum().run("samples", "-").lines()).containsExactly("sum\t55");
  }

  @Test
  void sumsAreExact() throws IOException {
    String in = input("9223372036854775807 9223372036854775807", "0.1\t0.2");

    assertThat(new NumberSum().run("--reducers=3", in, "-").lines())
        .containsExactly("sum\t18446744073709551614.3");
  }

  @Test
  void anEmptyFileSumsToZero() throws IOException {
    String in = input();

    assertThat(new NumberSum().run(in, "-").lines()).containsExactly("sum\t0");
  }

  private String input(String... rows) throws IOException {
    return Files.writeString(folder.resolve("in"), String.join("\n", rows)).toString();
  }
}
