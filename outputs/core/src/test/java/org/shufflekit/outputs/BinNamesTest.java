package org.shufflekit.outputs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.shufflekit.outputs.internal.BinNames;

class BinNamesTest {
  private static String flat(String name) throws IOException {
    return new BinNames(List.of()).of(name.getBytes(UTF_8)).path();
  }

  private static String nested(String column, String value) throws IOException {
    return new BinNames(List.of(column)).of(value.getBytes(UTF_8)).path();
  }

  @Test
  void flatNamesAreNeverHiddenOrPaths() throws IOException {
    assertThat(flat("mongoDB-tag")).isEqualTo("mongoDB-tag");
    assertThat(flat("../up")).isEqualTo("%2E.%2Fup");
    assertThat(flat("_temporary")).isEqualTo("%5Ftemporary");
    assertThat(flat("${user.name}")).isEqualTo("$%7Buser.name}");
    assertThat(flat("part")).isEqualTo("%70art");
    assertThat(flat("")).isEqualTo("%");
    assertThat(new BinNames(List.of()).of(new byte[] {'a', -1}).path()).isEqualTo("a%FF");
  }

  @Test
  void foldersUseHivesEscapes() throws IOException {
    assertThat(nested("k", "a/b=c 12:30%\n é")).isEqualTo("k=a%2Fb%3Dc 12%3A30%25%0A é/part");
    assertThat(nested("_k", "")).isEqualTo("%5Fk=__HIVE_DEFAULT_PARTITION__/part");
    assertThat(nested("k", "__HIVE_DEFAULT_PARTITION__"))
        .isEqualTo("k=%5F_HIVE_DEFAULT_PARTITION__/part");
  }

  @Test
  void everyNameIsReadBackFromItsFile() throws IOException {
    String[] pieces = {
      "%", "41", "/", ".", "_", "-m-00000", "part", "\n", "\0", " ", "é", "😀", ".gz", "="
    };
    SplittableRandom random = new SplittableRandom(3);
    for (int i = 0; i < 3000; i++) {
      String name =
          random
              .ints(random.nextInt(5), 0, pieces.length)
              .mapToObj(n -> pieces[n])
              .collect(Collectors.joining());
      assertThat(flat(name)).doesNotContain("/").doesNotStartWith(".").doesNotStartWith("_");
      assertThat(BinNames.nameOf(flat(name) + (i % 2 == 0 ? "-m-00003" : "-r-123456.gz")))
          .isEqualTo(name);
      assertThat(BinNames.nameOf(nested("k", "v" + name) + "-m-00000")).isEqualTo("k=v" + name);
    }
    assertThat(BinNames.nameOf("part-r-00000.avro")).isNull();
  }

  @Test
  void longNamesAreShortenedAndStayDistinct() throws IOException {
    for (String piece : List.of("x", "/", "😀", "x/", "xé")) {
      String name = piece.repeat(300);
      assertThat(flat(name + 1)).isNotEqualTo(flat(name + 2));
      assertThat(("." + flat(name) + "-m-00000.deflate.crc").getBytes(UTF_8).length)
          .isLessThanOrEqualTo(255);
      assertThat(nested("k", name).replace("/part", "").getBytes(UTF_8).length)
          .isLessThanOrEqualTo(255);
      assertThat(flat(name)).doesNotContain("\uFFFD");
    }
  }
}
