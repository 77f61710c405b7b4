package org.shufflekit.outputs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ZstdCodecTest {
  private final ZstdCodec codec = new ZstdCodec();
  private final byte[] text =
      IntStream.range(0, 300)
          .mapToObj(Integer::toString)
          .collect(Collectors.joining("\n"))
          .getBytes(UTF_8);

  private byte[] compress(byte[] bytes) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (OutputStream out = codec.createOutputStream(file)) {
      out.write(bytes);
    }
    return file.toByteArray();
  }

  private byte[] decompress(byte[] file) throws IOException {
    try (InputStream in = codec.createInputStream(new ByteArrayInputStream(file))) {
      return in.readAllBytes();
    }
  }

  @Test
  void writesStandardFramesAndReadsConcatenatedOnes() throws IOException {
    assertThat(Zstd.decompress(compress(text), text.length)).isEqualTo(text);
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    joined.write(compress(new byte[0]));
    joined.write(Zstd.compress(text));
    joined.write(compress(text));
    assertThat(decompress(joined.toByteArray()))
        .hasSize(2 * text.length)
        .startsWith(text)
        .endsWith(text);
  }

  @Test
  void aTruncatedOrDamagedFileIsNeverAShorterOne() throws IOException {
    byte[] file = compress(text);
    for (int length = 1; length < file.length; length++) {
      byte[] truncated = Arrays.copyOf(file, length);
      assertThatThrownBy(() -> decompress(truncated)).isInstanceOf(IOException.class);
    }
    file[file.length / 2] ^= 1;
    assertThatThrownBy(() -> decompress(file)).isInstanceOf(IOException.class);
  }
}
