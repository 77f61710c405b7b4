package org.shufflekit.inputs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SplitsTest {
  private static final RowLayout THREE_TEXTS =
      RowLayout.builder().string("a").string("b").optional().string("c").optional().build();
  private static final String[] LINE_ENDS = {"\n", "\r\n", "\r"};

  @TempDir java.nio.file.Path folder;

  @Test
  void everySplitSizeAgreesWithFastCsvOrAsksForWholeFiles() throws Exception {
    SplittableRandom random = new SplittableRandom(1);
    int agreed = 0;
    int refused = 0;
    for (int round = 0; round < 10; round++) {
      boolean breaks = round % 2 == 0;
      char delimiter = ",;\t|".charAt(random.nextInt(4));
      String csv = randomCsv(random, 6, delimiter, breaks);
      Harness file = new Harness(folder).file("in", csv);
      InputSettings.setDelimiter(file.conf, delimiter);
      for (int size = 1; size <= csv.getBytes(UTF_8).length; size++) {
        List<List<String>> rows = readOrRefuse(file.splitSize(size));
        if (rows == null) {
          assertThat(breaks).isTrue();
          refused++;
        } else {
          assertThat(rows).as("%s by %s", csv, size).isEqualTo(fastCsv(csv, delimiter));
          agreed++;
        }
      }
      file.splitSize(1).set(InputSettings.WHOLE_FILES, true);
      assertThat(readOrRefuse(file)).isEqualTo(fastCsv(csv, delimiter));
    }
    assertThat(Math.min(agreed, refused)).isGreaterThan(50);
  }

  @Test
  void rowsThatStraddleChunksAgreeWithFastCsv() throws Exception {
    SplittableRandom random = new SplittableRandom(2);
    String csv =
        randomCsv(random, 30_000, ',', true) + "\n\"" + "long\r\n".repeat(100_000) + "\",b,c";
    assertThat(readOrRefuse(new Harness(folder).file("in", csv))).isEqualTo(fastCsv(csv, ','));
  }

  @Test
  void aLineEndOnTheEdgeOfAChunkCountsOnce() throws Exception {
    for (int length = (16 << 10) - 10; length < (16 << 10) + 4; length++) {
      Harness file = new Harness(folder).file("in", "1 2\r\n3 " + " ".repeat(length) + "\r\nx\r\n");
      file.assertRefused(RowLayout.numbers(), "in:3:");
      // This split starts in the long line, and must search it for its end.
      InputSplit rest = new FileSplit(Inputs.list(file.conf).get(0).getPath(), 7, length + 5, null);
      assertThatThrownBy(() -> file.read(rest, Harness::values)).hasMessageContaining("in:3:");
    }
  }

  @Test
  void theLineNumberIsRightInAnySplit() throws Exception {
    Harness file =
        new Harness(folder)
            .file("in", "Title\rname,gender,minutes\r\n\nAnn,f,1\r\nAnn,f,2\nBea,f,x\nCat,f,3");
    for (int size = 1; size < 70; size++) {
      file.splitSize(size).assertRefused(Harness.DWELL, "in:6:", "\"x\"");
    }
    file.file("in", "\"a\nb\r\nc\",f,1\nAnn,f,1\nBea,f,x\n");
    file.splitSize(15).assertRefused(Harness.DWELL, "in:5:");
  }

  @Test
  void aLineTooFarInIsNamedByItsOffset() throws Exception {
    new Harness(folder)
        .file("in", "1\n".repeat(50) + "x\n")
        .splitSize(20)
        .set(InputSettings.MAX_LINE_SEARCH_BYTES, 10)
        .assertRefused(RowLayout.numbers(), "at byte 100", InputSettings.MAX_LINE_SEARCH_BYTES);
  }

  @Test
  void anyBytesGiveRowsOrOurOwnError() throws Exception {
    SplittableRandom random = new SplittableRandom(3);
    byte[] alphabet = "\"\"\",,,;\t \n\n\r111a.-é\uFEFF\0".getBytes(UTF_8);
    List<RowLayout> layouts =
        List.of(Harness.DWELL, THREE_TEXTS, RowLayout.numbers(), RowLayout.lines());
    Harness file = new Harness(folder);
    int refused = 0;
    for (int round = 0; round < 2000; round++) {
      byte[] bytes = new byte[random.nextInt(30)];
      for (int i = 0; i < bytes.length; i++) {
        bytes[i] = alphabet[random.nextInt(alphabet.length)];
      }
      file.file("in", bytes).splitSize(random.nextInt(8, 40));
      file.set(InputSettings.HEADER, random.nextBoolean());
      if (random.nextBoolean()) {
        file.conf.unset(InputSettings.HEADER);
      }
      // Sampling passes over bad rows, so the parser gets beyond the first.
      file.set("shufflekit.sampling", random.nextBoolean());
      try {
        assertThat(file.rows(layouts.get(round % 4))).noneMatch(row -> row.contains("\uFFFD"));
      } catch (InputException e) {
        assertThat(e).hasMessageStartingWith("Cannot ");
        refused++;
      }
    }
    assertThat(refused).isBetween(100, 2900);
  }

  /** Reads every split. Any that fails must give the one error that a retry cures. */
  private static @Nullable List<List<String>> readOrRefuse(Harness file) throws Exception {
    List<List<String>> rows = new ArrayList<>();
    boolean refused = false;
    for (InputSplit split : file.splits(THREE_TEXTS)) {
      try {
        rows.addAll(file.read(split, row -> List.of(row.string(0), row.string(1), row.string(2))));
      } catch (QuotedLineBreakException e) {
        assertThat(e).hasMessageContaining(InputSettings.WHOLE_FILES);
        refused = true;
      }
    }
    return refused ? null : rows;
  }

  private static List<List<String>> fastCsv(String csv, char delimiter) throws IOException {
    try (CsvReader<CsvRecord> reader =
        CsvReader.builder().fieldSeparator(delimiter).ofCsvRecord(csv)) {
      return reader.stream().map(CsvRecord::getFields).toList();
    }
  }

  private static String randomCsv(
      SplittableRandom random, int rows, char delimiter, boolean breaks) {
    String[] plain = {"x", "yz", "é", "刘", "😀", "x\"y", "x y", "longer than a word"};
    String[] quoted = {"x", "\"\"", " ", "" + delimiter, "刘", "\t", "\n", "\r\n", "\r"};
    StringBuilder csv = new StringBuilder();
    for (int row = 0; row < rows; row++) {
      for (int cell = 0; cell < 3; cell++) {
        csv.append(cell > 0 ? delimiter : "");
        int parts = random.nextInt(cell == 0 ? 1 : 0, 3);
        if (random.nextBoolean()) {
          csv.append(parts == 0 ? "" : plain[random.nextInt(plain.length)]);
        } else {
          csv.append('"');
          for (int part = 0; part < parts; part++) {
            csv.append(quoted[random.nextInt(quoted.length - (breaks ? 0 : 3))]);
          }
          csv.append('"');
        }
      }
      for (int ends = random.nextInt(row == rows - 1 ? 0 : 1, 3); ends > 0; ends--) {
        csv.append(LINE_ENDS[random.nextInt(3)]);
      }
    }
    return csv.toString();
  }
}
