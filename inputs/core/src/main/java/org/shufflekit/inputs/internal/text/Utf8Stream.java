package org.shufflekit.inputs.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;

/**
 * Text in another character set, as UTF-8. What the JDK cannot decode becomes the byte 0xFF, so
 * that the usual check of UTF-8 finds it, on its own line.
 */
final class Utf8Stream extends InputStream {
  private static final int CHARS = 8192;
  private static final String UNENCODABLE = String.valueOf(Character.MAX_LOW_SURROGATE);

  private final Reader reader;
  private final CharsetEncoder encoder = UTF_8.newEncoder();
  private final CharBuffer chars = CharBuffer.allocate(CHARS);
  private final ByteBuffer bytes = ByteBuffer.allocate(3 * CHARS).flip();

  Utf8Stream(InputStream in, Charset charset) {
    CharsetDecoder decoder =
        charset
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE)
            .replaceWith(UNENCODABLE);
    reader = new InputStreamReader(in, decoder);
  }

  @Override
  public int read() throws IOException {
    return refill() ? bytes.get() & 0xFF : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (!refill()) {
      return -1;
    }
    int count = Math.min(length, bytes.remaining());
    bytes.get(into, offset, count);
    return count;
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }

  private boolean refill() throws IOException {
    boolean ended = false;
    while (!bytes.hasRemaining() && !ended) {
      ended = reader.read(chars) < 0;
      chars.flip();
      bytes.clear();
      while (encoder.reset().encode(chars, bytes, ended).isError()) {
        chars.get();
        bytes.put((byte) 0xFF);
      }
      chars.compact();
      bytes.flip();
    }
    return bytes.hasRemaining();
  }
}
