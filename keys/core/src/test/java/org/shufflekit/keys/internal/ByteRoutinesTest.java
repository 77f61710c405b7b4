package org.shufflekit.keys.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.EncodedKey;

/** Each fast routine against a slow, obvious one. */
class ByteRoutinesTest {
  private final SplittableRandom random = new SplittableRandom(7);

  private byte[] drawnFrom(String hex, int length) {
    byte[] alphabet = HexFormat.of().parseHex(hex);
    byte[] bytes = new byte[length];
    for (int i = 0; i < length; i++) {
      bytes[i] = alphabet[random.nextInt(alphabet.length)];
    }
    return bytes;
  }

  @Test
  void utf8IsValidExactlyWhenTheJdkReplacesNothing() {
    for (int round = 0; round < 50_000; round++) {
      byte[] bytes = drawnFrom("414180808f909fa0bfc0c1c2dfe0edeff0f4f5ff", 7);
      int length = random.nextInt(6);
      byte[] slice = Arrays.copyOfRange(bytes, 1, 1 + length);
      boolean valid = Arrays.equals(new String(slice, UTF_8).getBytes(UTF_8), slice);
      assertThat(Strings.writeUtf8(bytes, 1, length, 0, new ByteSink())).isEqualTo(valid);
    }
  }

  @Test
  void comparingAndHashingSeeOnlyTheSlice() {
    for (int round = 0; round < 20_000; round++) {
      byte[] a = drawnFrom("000000000000000000000000ff", 22);
      byte[] b = drawnFrom("00000000000000000000000080", 22);
      int aLength = random.nextInt(22);
      int bLength = random.nextInt(21);
      assertThat(Integer.signum(KeyBytes.compare(a, 1, aLength, b, 2, bLength)))
          .isEqualTo(Integer.signum(Arrays.compareUnsigned(a, 1, 1 + aLength, b, 2, 2 + bLength)));
      assertThat(KeyBytes.hash(a, 1, aLength))
          .isEqualTo(KeyBytes.hash(Arrays.copyOfRange(a, 1, 1 + aLength), 0, aLength));
    }
  }

  @Test
  void similarKeysSpreadEvenlyOverHighAndLowHashBits() {
    int[] high = new int[64];
    int[] low = new int[64];
    Set<Long> hashes = new HashSet<>();
    CompositeKey key = new CompositeKey();
    for (int i = 0; i < 64_000; i++) {
      EncodedKey encoded =
          (i % 2 == 0 ? key.clear().add("user" + i) : key.clear().add(i * 256L)).encoded();
      long hash = KeyBytes.hash(encoded.bytes(), 0, encoded.orderedLength());
      hashes.add(hash);
      high[(int) (hash >>> 58)]++;
      low[(int) (hash & 63)]++;
    }
    assertThat(hashes.size()).isEqualTo(64_000);
    assertThat(IntStream.concat(IntStream.of(high), IntStream.of(low)))
        .allMatch(n -> n > 850 && n < 1150);
  }

  @Test
  void prefixesAndNullsAreFoundWithoutASchema() {
    EncodedKey key =
        new CompositeKey().add("ann").add(new CompositeKey().addNull()).addNull().encoded();
    for (int fields = 0; fields <= 3; fields++) {
      assertThat(KeyBytes.prefixLength(key.bytes(), 0, key.orderedLength(), fields))
          .isEqualTo(key.prefixLength(fields));
      assertThat(KeyBytes.hasNull(key.bytes(), 0, key.orderedLength(), fields))
          .isEqualTo(fields == 3);
    }
    assertThatThrownBy(() -> KeyBytes.prefixLength(key.bytes(), 0, key.orderedLength(), 4))
        .hasMessage("Cannot take 4 fields of a key that has 3");
  }

  @Test
  void sinkAndSourceAgreeWithTheJdksStreams() throws IOException {
    ByteSink sink = new ByteSink();
    ByteArrayOutputStream expected = new ByteArrayOutputStream();
    for (DataOutput out : List.<DataOutput>of(sink, new DataOutputStream(expected))) {
      out.writeShort(-2);
      out.writeInt(-3);
      out.writeLong(-4);
      out.writeUTF("é\0");
      out.writeBytes("line\r\n");
      out.writeChars("é");
    }
    assertThat(Arrays.copyOf(sink.bytes(), sink.length())).isEqualTo(expected.toByteArray());
    sink.writeVarInt(-1);
    sink.writeVarLong(Long.MIN_VALUE);
    ByteSource in = new ByteSource().wrap(sink.bytes(), 0, sink.length());
    assertThat(
            List.<Object>of(
                in.readShort(),
                in.readInt(),
                in.readLong(),
                in.readUTF(),
                in.readLine(),
                in.readChar(),
                in.readVarInt(),
                in.readVarLong()))
        .containsExactly((short) -2, -3, -4L, "é\0", "line", 'é', -1, Long.MIN_VALUE);
    assertThatThrownBy(in::readByte).hasCauseInstanceOf(EOFException.class);
  }
}
