package org.shufflekit.inputs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shufflekit.outputs.ZstdCodec;

class FilesTest {
  private static final RowLayout LINES = RowLayout.lines();

  @TempDir java.nio.file.Path folder;

  @Test
  void aPathThatExistsIsLiteral() throws Exception {
    Harness files = new Harness(folder).file("i1", "the glob's match");
    for (String name : List.of("i[1]", "a, b", "12:30", "${user.name}", "x\\y*", "50% #1?", "_x")) {
      assertThat(files.file(name, name).rows(LINES)).containsExactly(name);
      assertThat(files.file("in " + name + "/f" + name, name).rows(LINES)).containsExactly(name);
    }
  }

  @Test
  void filesComeOnceInInputOrderWithoutHiddenOnes() throws Exception {
    Harness files = new Harness(folder);
    for (String name : List.of("d/b", "d/a/deep", "d/c", "d/_SUCCESS", "d/.x/y", "e2", "e1", "z")) {
      files.file(name, name);
    }
    Files.createSymbolicLink(folder.resolve("d/loop"), folder.resolve("d"));
    for (String name : List.of("d", "e*", "d/c", "./z")) {
      Inputs.add(files.conf, folder + "/" + name);
    }
    assertThat(files.rows(LINES)).containsExactly("z", "d/a/deep", "d/b", "d/c", "e1", "e2");
  }

  @Test
  void aMissingInputIsNamed() throws Exception {
    Harness files = new Harness(folder);
    for (String name : List.of("nowhere.txt", "no*", "no[")) {
      Inputs.set(files.conf, new Path(folder + "/" + name));
      files.assertRefused(LINES, "Cannot find input", name);
    }
  }

  @Test
  void smallFilesShareSplitsUnlessToldNotTo() throws Exception {
    Harness files = new Harness(folder);
    List<String> names = IntStream.range(1000, 1300).mapToObj(i -> "d/" + i).toList();
    for (String name : names) {
      files.file(name, name);
    }
    assertThat(files.splits(LINES)).hasSize(1);
    assertThat(files.splitSize(1 << 20).splits(LINES)).hasSize(5);
    assertThat(files.rows(LINES)).isEqualTo(names);
    assertThat(files.set(InputSettings.PACK_FILES, false).splits(LINES)).hasSize(300);
  }

  @Test
  void compressedFilesAreReadWholeThoughJoinedEndToEnd() throws Exception {
    for (String extension : List.of("gz", "bz2", "zst")) {
      ByteArrayOutputStream both = new ByteArrayOutputStream();
      both.write(compress(extension, "a\nb\n"));
      both.write(compress(extension, "c\n".repeat(50_000)));
      Harness file = new Harness(folder).file("in.csv." + extension, both.toByteArray());
      assertThat(file.splitSize(10).rows(LINES)).hasSize(50_002).startsWith("a", "b", "c");
    }
  }

  @Test
  void aCompressedFileCutAnywhereOrDamagedIsAFailureEvenWhenSkipping() throws Exception {
    for (String extension : List.of("gz", "bz2", "zst")) {
      byte[] member = compress(extension, "one\ntwo\nthree\n");
      byte[] both = Arrays.copyOf(member, 2 * member.length);
      System.arraycopy(member, 0, both, member.length, member.length);
      String name = "in." + extension;
      Harness file = new Harness(folder).set(InputSettings.BAD_RECORDS, "skip");
      for (int length = 1; length < both.length; length++) {
        if (length != member.length) {
          file.file(name, Arrays.copyOf(both, length)).assertRefused(LINES, name);
        }
      }
      // Each format has a checksum near its end.
      member[member.length - 3] ^= 0x10;
      file.file(name, member).assertRefused(LINES, name);
    }
  }

  private static byte[] compress(String extension, String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out =
        switch (extension) {
          case "gz" -> new GZIPOutputStream(bytes);
          case "bz2" -> new BZip2CompressorOutputStream(bytes);
          default -> new ZstdCodec().createOutputStream(bytes);
        }) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }
}
