package org.shufflekit.inputs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shufflekit.keys.FieldType;

class PreviewTest {
  @TempDir java.nio.file.Path folder;

  private Harness in(String content) throws IOException {
    return new Harness(folder).file("in", content);
  }

  private static InputPreview preview(Harness files, String... columns) throws IOException {
    return InputPreview.of(files.conf, List.of(columns));
  }

  private FieldType typeOf(String cells) throws IOException {
    return preview(in("k;v\nx;" + cells.replace("_", "\nx;")), "v").inferType(1);
  }

  @Test
  void aNamedColumnShowsTheHeaderAndTheDelimiter() throws Exception {
    InputPreview table = preview(in("Price\n\nitem;Price;\npen;10,5;\ncap;9,25;\n"), "price");
    assertThat(table.columnNames()).containsExactly("item", "Price");
    assertThat(table.delimiter()).isEqualTo(';');
    assertThat(table.hasHeader()).isTrue();
    assertThat(List.of(table.indexOf("PRICE"), table.indexOf("1"))).containsExactly(1, 0);
    assertThat(preview(in("who\nLee, Ann\nBea\n"), "who").columnNames()).containsExactly("who");
  }

  @Test
  void aSingleColumnMayHoldCommas() throws Exception {
    Harness file = in("who\nLee, Ann\nBea\n");
    assertThat(file.rows(preview(file, "who").layout(List.of()), row -> row.cell(0).toString()))
        .containsExactly("Lee, Ann", "Bea");
  }

  @Test
  void positionsAloneNeedToBeToldAboutTheHeader() throws Exception {
    Harness file = in("b, c\t1\na, d\t2\n");
    assertThatThrownBy(() -> preview(file, "1")).hasMessageContaining("--no-header");
    InputPreview bare = preview(file.set(InputSettings.HEADER, false), "1");
    assertThat(bare.columnNames()).containsExactly("c1", "c2");
    assertThat(bare.delimiter()).isEqualTo('\t');
    assertThat(preview(in("Title,,\n,a,b\n1,2,3\n").set(InputSettings.HEADER, true)).columnNames())
        .containsExactly("c1", "a", "b");
  }

  @Test
  void anUnknownOrDoubledColumnIsRefused() throws Exception {
    InputPreview table = preview(in("item,price,item\npen,10,x\n"), "cost");
    assertThatThrownBy(() -> table.indexOf("cost")).hasMessageContainingAll("cost", "item, price");
    assertThatThrownBy(() -> table.indexOf("4")).hasMessageContaining("item, price");
    assertThatThrownBy(() -> table.indexOf("item")).hasMessageContaining("twice");
  }

  @Test
  void firstCellsGiveTheType() throws Exception {
    assertThat(typeOf("10__9.5_1e3")).isEqualTo(FieldType.DECIMAL);
    assertThat(typeOf("2023-10-01_2023/1/2")).isEqualTo(FieldType.DATE);
    assertThat(typeOf("2023-10-01_2023-10-01 00:00")).isEqualTo(FieldType.TIMESTAMP);
    assertThat(typeOf("pen_A4_3M_011990-99999")).isEqualTo(FieldType.STRING);
  }

  @Test
  void mixedOrMisspelledCellsAskForAType() {
    assertThatThrownBy(() -> typeOf("10_N/A")).hasMessageContainingAll("N/A", "v:string");
    assertThatThrownBy(() -> typeOf("10,5_9,25")).hasMessageContaining("--decimal-comma");
    assertThatThrownBy(() -> typeOf("01/10/2023")).hasMessageContaining("--time-format");
  }

  @Test
  void typesAreSoughtBeyondAFileOfOnlyAHeader() throws Exception {
    Harness files =
        new Harness(folder).file("d/0", "").file("d/1", "k,v\n").file("d/2", "k,v\na,b");
    assertThat(preview(files, "v").inferType(1)).isEqualTo(FieldType.STRING);
  }

  @Test
  void rowsOfLaterFilesTakeTheFirstFilesForm() throws Exception {
    Harness files =
        new Harness(folder)
            .file("d/a", "k,v\n \"x\", 1.50\n\"\",\n,\n")
            .file("d/b", "V;K\n2;a,b\n\"\";\n");
    RowLayout layout =
        preview(files, "v").layout(List.of(new InputPreview.Column(1, FieldType.DOUBLE)));
    assertThat(files.rows(layout, row -> row.line() + " " + row.cell(0) + " " + row.get(0)))
        .containsExactly(" \"x\", 1.50 x 1.5", "\"\",  null", "\"a,b\",2 a,b 2.0", "\"\",  null");
  }

  @Test
  void aLaterFileWithOtherColumnsLosesNothingSilently() throws Exception {
    Harness files = new Harness(folder).file("d/a", "k,v\nx,1\n").file("d/b", "k,v,w\ny,2,3\n");
    RowLayout layout =
        preview(files, "v").layout(List.of(new InputPreview.Column(1, FieldType.LONG)));
    assertThat(files.rows(layout)).containsExactly("1", "2");
    assertThatThrownBy(() -> files.rows(layout, Row::line)).hasMessageContaining("d/b");
    files.file("d/b", "y,2\n").assertRefused(layout, "d/b:1", "lacks the column k, v");
  }
}
