package org.shufflekit.benchmarks.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataCacheTest {
  private static final Dataset ACTIONS = Dataset.of(Scenario.ACTIONS, 1200);

  @TempDir Path folder;

  @Test
  void theSeedDecidesTheRows() throws IOException {
    String rows = text(ACTIONS, 1);
    assertThat(rows.lines()).hasSize(1200).allMatch(row -> row.matches("user\\d+,\\d{10},[a-z_]+"));
    assertThat(text(ACTIONS, 1)).isEqualTo(rows);
    assertThat(text(ACTIONS, 2)).isNotEqualTo(rows);
  }

  @Test
  void everyTextFormHoldsTheSameRows() throws IOException {
    String rows = text(ACTIONS, 1);
    assertThat(text(ACTIONS.as(Form.CRLF), 1)).isEqualTo(rows.replace("\n", "\r\n"));
    assertThat(text(ACTIONS.as(Form.QUOTED), 1)).isEqualTo(rows.replaceAll("\\w+", "\"$0\""));
    assertThat(text(ACTIONS.as(Form.SMALL_FILES), 1)).isEqualTo(rows);
  }

  @Test
  void keysHaveTheShapeThatTheyName() throws IOException {
    assertThat(users(Keys.DISTINCT)).hasSize(1200);
    assertThat(users(Keys.TEN)).hasSize(10);
  }

  private List<String> users(Keys keys) throws IOException {
    return text(ACTIONS.with(keys), 1)
        .lines()
        .map(row -> row.split(",", -1)[0])
        .distinct()
        .toList();
  }

  private String text(Dataset dataset, long seed) throws IOException {
    DataCache cache = new DataCache(Files.createTempDirectory(folder, "cache"), 1, seed);
    StringBuilder text = new StringBuilder();
    for (Path file : Folders.visibleFiles(cache.get(dataset))) {
      text.append(Files.readString(file));
    }
    return text.toString();
  }
}
