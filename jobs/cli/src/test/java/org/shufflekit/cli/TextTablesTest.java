package org.shufflekit.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shufflekit.runner.JobCommand.Outcome;

class TextTablesTest {
  private TableFolder files;

  @BeforeEach
  void useFolder(@TempDir Path folder) {
    files = new TableFolder(folder);
  }

  @Test
  void numbersSortAsNumbersWithNullsLastAndTiesInInputOrder() throws IOException {
    files.write("t", "item,price\npen,10\nink,\ncap,9\nbag,10.0\nnib,-0.5\n");

    Outcome outcome = files.run("sort --by price:desc --reducers 3 @t -");

    assertThat(outcome.lines())
        .containsExactly("item,price", "pen,10", "bag,10.0", "cap,9", "nib,-0.5", "ink,");
    assertThat(outcome.err()).contains("price is a decimal");
  }

  @Test
  void stringsSortByCodePointAndEveryPartHasTheHeader() throws IOException {
    files.write("t", "w;n\na;1\n😀;2\nab;3\nＡ;4\né;5\n");

    Path out = files.writes("sort --by W:desc --reducers 2 @t", "out");

    assertThat(out.resolve("part-r-00000")).content().startsWith("w;n\n😀;2\n");
    assertThat(out.resolve("part-r-00001")).content().startsWith("w;n\n").endsWith("ab;3\na;1\n");
  }

  @Test
  void aLimitIsPerGroup() throws IOException {
    files.write("t", "x\t1\nx\t30\ny\t5\nx\t200\n");

    assertThat(files.prints("sort --no-header --group-by 1 --by 2:long:desc --limit 2 @t"))
        .containsExactly("x\t200", "x\t30", "y\t5");
  }

  @Test
  void filesOfOtherShapesTakeTheFirstOnesColumnsAndDelimiter() throws IOException {
    files.write("a", "Report\r\nk,v,\r\n2,\"x\ny\",\r\n");
    files.write("b", "v;k\na,b;1\n");

    assertThat(files.run("sort --by k @a @b -").out()).isEqualTo("k,v\n1,\"a,b\"\n2,\"x\ny\"\n");
  }

  @Test
  void wrongCallsAreRefusedWithTheChoices() throws IOException {
    files.write("t", "item;price\npen;10,5\ncap;9,25\n");

    files.assertRefused(2, "sort --by 1 @t", "--no-header");
    files.assertRefused(2, "sort --by price @t", "price", "--decimal-comma");
    files.assertRefused(2, "sort --by cost @t", "cost", "item, price");
    files.assertRefused(2, "sort --by price:int @t", "\"int\"", "long, decimal");
    files.assertRefused(2, "sort --by item --limit=-1 @t", "-1");
    files.assertRefused(2, "aggregate --compute avg(price) @t", "avg(price)", "mean(COL)");
    files.assertRefused(2, "aggregate --compute sum(item) @t", "sum(item)", "string", "decimal");
    files.assertRefused(2, "aggregate --compute count @t", "--header");
    files.assertRefused(2, "bin --by item,ITEM @t", "twice");
    files.assertRefused(2, "join --on item=name @t @t", "name", "item, price", "right");
    files.assertRefused(2, "join --on item:date=price:long @t @t", "date", "long");
    files.assertRefused(2, "join --on item @t", "LEFT RIGHT OUTPUT");
  }

  @Test
  void aCellThatDoesNotFitItsTypeIsABadRecord() throws IOException {
    files.write("t", "k,n\na,1\nb,1.5\n");
    files.write("u", "n,v\n01,x\n");

    files.assertRefused(1, "sort --by n:long @t", "t:3", "1.5");
    Outcome skipping = files.run("join --on n:long --bad-records skip @t @u -");

    assertThat(skipping.lines()).containsExactly("k,n,v", "a,1,x");
    assertThat(skipping.err()).contains("1 rejected", "1.5");
  }

  @Test
  void aggregatesSkipNullsAndKeepCodesApart() throws IOException {
    files.write("t", "code,v\n007,0.10\n7,5\n007,0.2\n007,\n007,0.2\n,4\nx,\n");
    String functions = "count,count(v),sum(v),min(v),max(v),mean(v),distinct(v)";

    assertThat(files.prints("aggregate --group-by code --compute " + functions + " @t"))
        .containsExactly(
            "code," + functions,
            "007,4,3,0.5,0.1,0.2,0.1666666666666667,2",
            "7,1,1,5,5,5,5,1",
            "x,1,0,,,,,0",
            ",1,1,4,4,4,4,1");
  }

  @Test
  void fieldsDoNotRunTogether() throws IOException {
    files.write("t", "a,b\nab,c\na,bc\n\"a,b\",c\n");

    assertThat(files.prints("aggregate --group-by a,b --compute count @t"))
        .containsExactly("a,b,count", "a,bc,1", "\"a,b\",c,1", "ab,c,1");
  }

  @Test
  void aRollupHasOneGrandTotalThatTheNextJobCanRead() throws IOException {
    files.write("t", "r,c,v\nN,x,1\nN,y,2\nS,z,4\n");

    files.writes("aggregate --group-by r,c --compute sum(v) --rollup --reducers 3 @t", "out");

    assertThat(files.prints("sort --by level:desc,sum(v) @out"))
        .containsExactly(
            "r,c,sum(v),level", "N,x,1,2", "N,y,2,2", "S,z,4,2", "N,,3,1", "S,,4,1", ",,7,0");
  }

  @Test
  void noRowsStillHaveAGrandTotal() throws IOException {
    files.write("empty", "");
    files.write("header", "k,v\n");

    assertThat(files.prints("aggregate --compute count --reducers 3 @empty")).containsExactly("0");
    assertThat(files.prints("aggregate --compute count,sum(v),distinct(v) @header"))
        .containsExactly("count,sum(v),distinct(v)", "0,,0");
    assertThat(files.prints("aggregate --group-by k --compute count --rollup --reducers 3 @header"))
        .containsExactly("k,count,level", ",0,0");
    assertThat(files.prints("aggregate --group-by k --compute count @header"))
        .containsExactly("k,count");
  }

  @Test
  void doublesAreSummedExactlyAndHaveOneZero() throws IOException {
    files.write("t", "k,x\n-0.0,1e100\n0,1\n0.0,-1e100\nNaN,Infinity\n");

    assertThat(files.prints("aggregate --group-by k:double --compute sum(x:double) @t"))
        .containsExactly("k,sum(x:double)", "0,1", "NaN,Infinity");
  }

  @Test
  void binsAreHiveStyleFolders() throws IOException {
    files.write("t", "k,v\nNY,1\na/b,2\n,3\n");

    Path out = files.writes("bin --by k @t", "out");

    assertThat(out.toFile().list())
        .containsExactlyInAnyOrder("k=NY", "k=a%2Fb", "k=__HIVE_DEFAULT_PARTITION__", "_SUCCESS");
    assertThat(out.resolve("k=NY/part-m-00000")).hasContent("k,v\nNY,1\n");
  }

  @Test
  void manyBinsInMixedOrderGetOneFileEach() throws IOException {
    files.write(
        "t", IntStream.range(0, 1800).mapToObj(i -> i % 600 + "," + i + "\n").collect(joining()));

    Path out = files.writes("bin --no-header --by 1 @t", "out");

    assertThat(out.toFile().list()).hasSize(601);
    assertThat(out.resolve("c1=7").toFile().listFiles())
        .singleElement()
        .satisfies(file -> assertThat(file).hasContent("7,7\n7,607\n7,1207\n"));
  }

  @Test
  void aFullJoinPairsManyWithManyAndKeepsUnmatchedRows() throws IOException {
    files.write("l", "id,name\n1,ann\n1,amy\n2,bob\n,nil\n\"\",\n");
    files.write("r", "total,user\n10,1\n20,1\n30,3\n40,\n");

    assertThat(files.prints("join --on id=user --type full --reducers 2 @l @r"))
        .containsExactlyInAnyOrder(
            "id,name,total",
            "1,ann,10",
            "1,ann,20",
            "1,amy,10",
            "1,amy,20",
            "2,bob,",
            "3,,30",
            ",nil,",
            "\"\",,",
            ",,40");
  }

  @Test
  void aJoinedRowHasTheLeftDelimiterAndNamesThatDoNotClash() throws IOException {
    files.write("l", "id,v,v_right,\n 1 ,\"a\",b,\n");
    files.write("r", "V\tid\nx,y\t1\n");

    assertThat(files.prints("join --on id @l @r"))
        .containsExactly("id,v,v_right,V_right_right", "1,a,b,\"x,y\"");
  }

  @Test
  void aFileJoinsWithItselfOrWithAnEmptyOne() throws IOException {
    files.write("t", "1,2\n2,3\n");
    files.write("named", "id,v\n1,2\n");
    files.write("empty", "");

    assertThat(files.prints("join --no-header --on 2=1 @t @t")).containsExactly("1,2,3");
    assertThat(files.prints("join --on id --type right @empty @named"))
        .containsExactly("id,v", "1,2");
  }
}
