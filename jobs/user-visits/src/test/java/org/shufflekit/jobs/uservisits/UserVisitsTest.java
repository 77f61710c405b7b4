package org.shufflekit.jobs.uservisits;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserVisitsTest {
  @TempDir Path folder;

  @Test
  void printsEachUsersFirstVisitAndCount() {
    assertThat(new UserVisits().run("samples", "-").lines())
        .containsExactlyInAnyOrder(
            "2023-10-01 12:00:00, user1\t2", "2023-10-01 12:05:00, user2\t2");
  }

  @Test
  void aGroupStaysWholeAndInOrderWithManyReducers() throws IOException {
    String in =
        input(
            "2023-10-01 12:09:00, Aa",
            "2023-10-01 12:01:00.25, BB",
            "2023-10-01 12:02:00, Aa",
            "2023-10-01 12:03:00, BB",
            "2023-10-01 12:04:00, Aa");

    assertThat(new UserVisits().run("--reducers=7", in, "-").lines())
        .containsExactlyInAnyOrder("2023-10-01 12:02:00, Aa\t3", "2023-10-01 12:01:00.25, BB\t2");
  }

  private String input(String... rows) throws IOException {
    return Files.writeString(folder.resolve("in"), String.join("\n", rows)).toString();
  }
}
