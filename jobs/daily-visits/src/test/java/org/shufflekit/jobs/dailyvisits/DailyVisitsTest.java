package org.shufflekit.jobs.dailyvisits;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DailyVisitsTest {
  @TempDir Path folder;

  @Test
  void countsPerUserAndDay() {
    assertThat(new DailyVisits().run("samples", "-").lines())
        .containsExactlyInAnyOrder("user1\t2023-10-01\t3", "user2\t2023-10-01\t1");
  }

  @Test
  void daysAreThoseOfTheChosenZone() throws IOException {
    String in = input("u,2023-10-01T15:59:59Z", "u,2023-10-01T16:00:00Z");

    assertThat(new DailyVisits().run("--zone=Asia/Shanghai", in, "-").lines())
        .containsExactlyInAnyOrder("u\t2023-10-01\t1", "u\t2023-10-02\t1");
  }

  private String input(String... rows) throws IOException {
    return Files.writeString(folder.resolve("in"), String.join("\n", rows)).toString();
  }
}
