package org.shufflekit.inputs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A file gives the result of its clean form, or a message that names the cause. */
class SavedFormsTest {
  private static final RowLayout DWELL = Harness.DWELL;
  private static final RowLayout PAIRS =
      RowLayout.builder().int64("first").int64("second").blankSeparated().build();

  @TempDir java.nio.file.Path folder;

  private Harness in(String content) throws IOException {
    return new Harness(folder).file("in", content);
  }

  @Test
  void everyOrdinaryFormGivesTheSameRowsInAnySplit() throws Exception {
    for (String form :
        List.of(
            "Ann,f,100\nBea,m,21\n",
            "\uFEFFAnn,f,100\r\n\r\n,,\r\nBea,m,21",
            "Ann,f,100\rBea,m,21\r",
            "\n \nAnn\tf\t100\n\t\t\nBea\tm\t21\n",
            "Ann|f|100|\nBea|m|21|\n",
            "\u00a0Ann\u00a0 ,\u00a0\"f\"\u00a0,100\u00a0\n\u00a0\nBea,m,21\n",
            " Ann , f ,\t100 \nBea,m,21,\n",
            "\"Ann\",\"f\",\"100\"\r\n\"\",\"\",\"\"\r\n \"Bea\" , \"m\",\"21\"\r\n",
            "Weekend report\n\nMinutes;Name;Gender\n100; Ann ;f\n21;Bea;m\n",
            "Report, 2023;;\n;;\nname;gender;minutes\nAnn;f;100\nBea;m;21\n",
            "\uFEFF\"sep=^\"\r\nAnn^f^100\r\nBea^m^21\r\n",
            "id,\"NAME\",\"a\nnote\",gender,minutes,\n1,Ann,,f,100,\n2,Bea,x;y,m,21,\n",
            "\uFEFFAnn,f,+100\n\uFEFFBea,m,021\n")) {
      for (int size : new int[] {1, 2, 7, 1000}) {
        assertThat(in(form).splitSize(size).rows(DWELL))
            .as("%s in splits of %s", form, size)
            .containsExactly("Ann/f/100", "Bea/m/21");
      }
    }
  }

  @Test
  void filesWithNoRowsGiveNone() throws Exception {
    for (String form : List.of("", "\uFEFF", "\n\n", ",,\n", ";;\r\n", "name,gender,minutes")) {
      assertThat(in(form).rows(DWELL)).as(form).isEmpty();
    }
  }

  @Test
  void eachFileHasItsOwnHeaderAndDelimiter() throws Exception {
    Harness files =
        new Harness(folder)
            .file("d/a", "name,gender,minutes\nAnn,f,1\nAnn,f,2\n")
            .file("d/b", "minutes\tname\tgender\n3\tBea\tm\n")
            .file("d/c", "Cat;f;4\n");
    for (int size : new int[] {5, 1 << 20}) {
      assertThat(files.splitSize(size).rows(DWELL))
          .containsExactly("Ann/f/1", "Ann/f/2", "Bea/m/3", "Cat/f/4");
    }
  }

  @Test
  void quotesInsideAnUnquotedCellAreOrdinary() throws Exception {
    assertThat(in("5\" nail,f,1\n\"a \"\"b\"\", c\",f,2\n").rows(DWELL))
        .containsExactly("5\" nail/f/1", "a \"b\", c/f/2");
  }

  @Test
  void ambiguousFilesNameTheCause() throws Exception {
    in("姓名,性别,分钟\n刘洋,女,200\n").assertRefused(DWELL, "in:1", "--header");
    in("Title\nAnn,f,1\n").assertRefused(DWELL, "in:1", "too few", "--header");
    in("name,minutes,sex\nAnn,1,f\n").assertRefused(DWELL, "in:1", "lacks the column gender");
    in("name,gender,minutes,Name\na,f,1,b\n").assertRefused(DWELL, "column name twice");
    in("Ann,f,1\nname,gender,minutes\n").assertRefused(DWELL, "in:2", "header is repeated");
    in("Ann,f,1\nBea,f\n").assertRefused(DWELL, "in:2", "too few cells");
    in("Ann,f,1\nBea,f,1,234\n").assertRefused(DWELL, "in:2", "too many cells");
    in("Ann,f,1\n,f,2\n").assertRefused(DWELL, "in:2", "column name is empty");
    in("Ann,f,1\n\"Bea\"x,f,2\n").assertRefused(DWELL, "in:2", "closing quote");
    in("Ann,f,1\n\n\"Cat,f,3\nDot,f,4\n").assertRefused(DWELL, "in:3", "quote never closes");
    in("Ann;f;1\nAnn;f;1,234\n").assertRefused(DWELL, "in:2", "minutes", "--decimal-comma");
    in("Lee, Ann;f;1,5\n").assertRefused(DWELL, "comma or semicolon", "--delimiter");
    in("Ann:f:1\n").assertRefused(DWELL, "--delimiter");
  }

  @Test
  void aRepeatedHeaderIsFoundEvenIfEveryColumnIsText() throws Exception {
    in("b,a\n1,2\nb,a\n")
        .assertRefused(RowLayout.builder().string("a").string("b").build(), "in:3", "repeated");
  }

  @Test
  void aStrayDelimiterBeforeAnEmptyLastCellIsNotTakenForPadding() throws Exception {
    RowLayout noted = RowLayout.builder().decimal("amount").string("note").optional().build();
    in("5,x\n6,\n1,234,\n").assertRefused(noted, "in:3", "too many");
  }

  @Test
  void settingsOverrideWhatIsSeen() throws Exception {
    assertThat(in("Title,,\n姓名,性别,分钟,x\n刘洋,女,2,\n").set(InputSettings.HEADER, true).rows(DWELL))
        .containsExactly("刘洋/女/2");
    in("gender,who,minutes\nf,Ann,1\n")
        .set(InputSettings.HEADER, true)
        .assertRefused(DWELL, "lacks the column name");
    in("name,gender,minutes\n").set(InputSettings.HEADER, false).assertRefused(DWELL, "in:1");
    for (char delimiter : new char[] {' ', '\u0001', '，', ':'}) {
      Harness file = in("（a,b）_f_1\n".replace('_', delimiter));
      InputSettings.setDelimiter(file.conf, delimiter);
      assertThat(file.rows(DWELL)).containsExactly("（a,b）/f/1");
    }
  }

  @Test
  void invalidSettingsAreRefusedByName() {
    for (String name :
        List.of(
            InputSettings.DELIMITER,
            InputSettings.HEADER,
            InputSettings.ENCODING,
            InputSettings.TIME_FORMAT,
            InputSettings.ZONE,
            InputSettings.BAD_RECORDS,
            InputSettings.MAX_LINE_BYTES)) {
      assertThatThrownBy(() -> in("").set(name, "no{such").splits(DWELL))
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageContainingAll(name, "no{such");
    }
  }

  @Test
  void otherEncodingsAreReadOnlyWhenNamed() throws Exception {
    String text = "Ann,f,1\n".repeat(3000) + "刘洋😀,f,2\n";
    for (String name : List.of("GB18030", "UTF-16", "UTF-16LE")) {
      Harness file = new Harness(folder).file("in", text.getBytes(Charset.forName(name)));
      file.assertRefused(DWELL, name.equals("GB18030") ? "in:3001" : "in:1", "--encoding");
      file.splitSize(1000).set(InputSettings.ENCODING, name);
      assertThat(file.rows(DWELL)).hasSize(3001).endsWith("刘洋😀/f/2");
    }
  }

  @Test
  void bytesThatTheNamedEncodingLacksAreFoundOnTheirLine() throws Exception {
    in("Ann,f,1\nBéa,f,2\n")
        .set(InputSettings.ENCODING, "US-ASCII")
        .assertRefused(DWELL, "in:2", "US-ASCII", "--encoding");
  }

  @Test
  void blankSeparatedRowsMayEndInAnything() throws Exception {
    Harness file = in("First Second\n 1991\t06  \"x,y \n\n-5 1e3\r\n");
    assertThat(file.rows(PAIRS)).containsExactly("1991/6", "-5/1000");
    assertThat(file.rows(PAIRS, row -> row.line().toString()))
        .containsExactly("1991\t06  \"x,y", "-5 1e3");
    in("1 2\n3\n").assertRefused(PAIRS, "in:2", "too few");
  }

  @Test
  void aRowMayHaveAnyNumberOfNumbers() throws Exception {
    List<String> many = IntStream.range(0, 3000).mapToObj(Integer::toString).toList();
    assertThat(in("1 2.5\t-3\n\n" + String.join(" ", many)).rows(RowLayout.numbers()))
        .containsExactly("1/2.5/-3", String.join("/", many));
    in("1 2\n3 x\n").assertRefused(RowLayout.numbers(), "in:2", "\"x\" is not a number");
  }

  @Test
  void linesAreLeftAsTheyAre() throws Exception {
    assertThat(in("\uFEFF \"a, b\r\n  \nline\n").rows(RowLayout.lines()))
        .containsExactly(" \"a, b", "line");
  }

  @Test
  void limitsStopTheJobByNameEvenWhenSkipping() throws Exception {
    String limit = InputSettings.MAX_LINE_BYTES;
    Harness file = in("1 1\n" + "2".repeat(50) + "\n").set(InputSettings.BAD_RECORDS, "skip");
    assertThat(file.set(limit, 50).rows(RowLayout.numbers())).hasSize(2);
    file.set(limit, 49).assertRefused(RowLayout.numbers(), "in:2", "49", limit);
    in("a\n" + "x".repeat(9 << 20)).assertRefused(RowLayout.lines(), "in:2", "8388608", limit);
    in("a,f,1\n\"" + "x\n".repeat(99_000)).set(limit, "20k").assertRefused(DWELL, "in:2", "quote");
    in("1 1e999999999\n")
        .set(InputSettings.BAD_RECORDS, "skip")
        .assertRefused(RowLayout.numbers(), "in:1", "1000", InputSettings.MAX_NUMBER_DIGITS);
  }

  @Test
  void charactersThatShareAByteWithANoBreakSpaceStay() throws Exception {
    assertThat(in("°à,a\u00a0b,1\n").rows(DWELL)).containsExactly("°à/a\u00a0b/1");
    in("1\u00a0234\n").assertRefused(RowLayout.numbers(), "1\\xa0234");
  }

  @Test
  void aLikelyHeaderIsNotTakenForARowOfText() throws Exception {
    RowLayout texts = RowLayout.builder().string("user").string("code").build();
    for (String form : List.of("who,what\nann,17\nbob,3\n", "User,what\nann,x\nbob,y\n")) {
      in(form).assertRefused(texts, "in:1", "--header", "--no-header");
      assertThat(in(form).set(InputSettings.HEADER, true).rows(texts)).hasSize(2);
      assertThat(in(form).set(InputSettings.HEADER, false).rows(texts)).hasSize(3);
    }
    assertThat(in("ann,x\nbob,3\ncat,y\n").rows(texts)).hasSize(3);
  }

  @Test
  void blankSeparatedNumbersThatASpreadsheetDelimitedAreTheSame() throws Exception {
    for (String form :
        List.of("1,6\n-5,7\n", "1;6\n-5;7\n", "second|first\n6|1\n7|-5\n", "\"1\",\"6\"\n-5,7")) {
      assertThat(in(form).splitSize(3).rows(PAIRS)).as(form).containsExactly("1/6", "-5/7");
    }
    assertThat(in("sep=;\n1;2;3\n4;5;\n").rows(RowLayout.numbers()))
        .containsExactly("1/2/3", "4/5");
  }

  @Test
  void aCommaThatMayBeInsideANumberIsNotTakenForADelimiter() throws Exception {
    in("1,234,567 8\n").assertRefused(PAIRS, "in:1", "--delimiter");
    in("1,234\n").assertRefused(RowLayout.numbers(), "--decimal-comma", "--delimiter");
  }
}
