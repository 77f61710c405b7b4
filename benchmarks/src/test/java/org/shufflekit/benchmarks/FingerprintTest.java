package org.shufflekit.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FingerprintTest {
  @TempDir Path folder;

  @Test
  void anyOrderSeesRowsButNotTheirOrderOrParts() throws IOException {
    long expected = hash(Fingerprint.ANY_ORDER, "p0", "a\nb\nb\n");
    assertThat(
            hash(Fingerprint.ANY_ORDER, "p0", "b\n", "p1", "b\na", "_SUCCESS", "x", ".p0.crc", "y"))
        .isEqualTo(expected);
    assertThat(hash(Fingerprint.ANY_ORDER, "p0", "a\nb\n")).isNotEqualTo(expected);
    assertThat(hash(Fingerprint.ANY_ORDER, "p0", "a\nb\nc\n")).isNotEqualTo(expected);
  }

  @Test
  void totalOrderRunsAcrossParts() throws IOException {
    long expected = hash(Fingerprint.TOTAL_ORDER, "p0", "a\nb\n");
    assertThat(hash(Fingerprint.TOTAL_ORDER, "p0", "a\n", "p1", "b\n")).isEqualTo(expected);
    assertThat(hash(Fingerprint.TOTAL_ORDER, "p0", "b\n", "p1", "a\n")).isNotEqualTo(expected);
  }

  @Test
  void groupsAndTiesMayMoveButGroupsStayWholeAndOrdered() throws IOException {
    long expected = hash(Fingerprint.GROUPED, "p0", "a,1,x\na,1,y\na,2,x\nb,1,x\n");
    assertThat(hash(Fingerprint.GROUPED, "p0", "b,1,x\na,1,y\na,1,x\na,2,x\n")).isEqualTo(expected);
    assertThat(hash(Fingerprint.GROUPED, "p0", "a,2,x\na,1,x\na,1,y\nb,1,x\n"))
        .isNotEqualTo(expected);
    assertThat(hash(Fingerprint.GROUPED, "p0", "a,1,x\na,1,y\n", "p1", "a,2,x\nb,1,x\n"))
        .isNotEqualTo(expected);
  }

  @Test
  void aRowMustBeInItsBinHoweverFilesAreNamed() throws IOException {
    long expected = hash(Fingerprint.BINNED, "pig-tag-m-00000", "a\n", "hive-tag-m-00000", "b\n");
    assertThat(hash(Fingerprint.BINNED, "tag=pig/data_0.csv", "a\n", "hive-m-00001", "b\n"))
        .isEqualTo(expected);
    assertThat(hash(Fingerprint.BINNED, "tag=pig/p0", "b\n", "tag=hive/p0", "a\n"))
        .isNotEqualTo(expected);
  }

  @Test
  void linesLongerThanTheBufferCountWhole() throws IOException {
    String tail = "x".repeat(200_000) + "\n";
    long expected = hash(Fingerprint.ANY_ORDER, "p0", "a" + tail + "b\n");
    assertThat(hash(Fingerprint.ANY_ORDER, "p0", "b\na" + tail)).isEqualTo(expected);
    assertThat(hash(Fingerprint.ANY_ORDER, "p0", "b\nc" + tail)).isNotEqualTo(expected);
  }

  private long hash(Fingerprint order, String... namesAndTexts) throws IOException {
    Path output = Files.createTempDirectory(folder, "output");
    for (int i = 0; i < namesAndTexts.length; i += 2) {
      Path file = output.resolve(namesAndTexts[i]);
      Files.createDirectories(file.getParent());
      Files.writeString(file, namesAndTexts[i + 1]);
    }
    return order.of(output);
  }
}
