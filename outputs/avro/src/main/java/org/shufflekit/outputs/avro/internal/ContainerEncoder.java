package org.shufflekit.outputs.avro.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.apache.avro.Schema;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.JobContext;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.outputs.Compression;
import org.shufflekit.outputs.internal.OutputCodecs;
import org.shufflekit.outputs.internal.RowEncoder;

/** Writes Avro container files. Until it reaches one, an encoded row has its length in front. */
abstract class ContainerEncoder implements RowEncoder {
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  // Higher levels only enlarge a dictionary that already exceeds a block, and need up to 94 MB.
  private static final int XZ_LEVEL = 1;

  private final Schema schema;
  private final Compression compression;

  ContainerEncoder(JobContext job, Schema schema) {
    this.schema = schema;
    this.compression = OutputCodecs.forAvro(job);
  }

  /** Appends the binary encoding of one record. */
  abstract void encodeRecord(@Nullable Object key, @Nullable Object value, ByteSink out)
      throws IOException;

  /** Appends the binary encoding of a raw row. */
  abstract void encodeRawRecord(Text row, ByteSink out) throws IOException;

  @Override
  public final void encode(@Nullable Object key, @Nullable Object value, ByteSink out)
      throws IOException {
    int start = beginFrame(out);
    try {
      encodeRecord(key, value, out);
    } catch (IOException | RuntimeException e) {
      out.setLength(start);
      throw e;
    }
    endFrame(start, out);
  }

  @Override
  public final void encodeRaw(Text row, ByteSink out) throws IOException {
    int start = beginFrame(out);
    try {
      encodeRawRecord(row, out);
    } catch (IOException | RuntimeException e) {
      out.setLength(start);
      throw e;
    }
    endFrame(start, out);
  }

  @Override
  public final String extension() {
    return ".avro";
  }

  @Override
  public final OutputStream open(OutputStream file) throws IOException {
    DataFileWriter<Object> container = new DataFileWriter<>(new GenericDatumWriter<>());
    container.setFlushOnEveryBlock(false);
    container.setCodec(codec()).create(schema, file);
    return new OutputStream() {
      @Override
      public void write(int b) {
        throw new UnsupportedOperationException("Cannot write part of a row");
      }

      @Override
      public void write(byte[] frames, int offset, int length) throws IOException {
        ByteBuffer record = ByteBuffer.wrap(frames);
        for (int at = offset; at < offset + length; ) {
          int start = at + Integer.BYTES;
          at = start + (int) INTS.get(frames, at);
          container.appendEncoded(record.limit(at).position(start));
        }
      }

      @Override
      public void close() throws IOException {
        // Avro leaves the file open if its last flush fails.
        try (file) {
          container.flush();
        }
      }
    };
  }

  private CodecFactory codec() {
    return switch (compression) {
      case NONE -> CodecFactory.nullCodec();
      case GZIP, DEFLATE -> CodecFactory.fromString("deflate");
      case BZIP2 -> CodecFactory.bzip2Codec();
      case SNAPPY -> CodecFactory.fromString("snappy");
      case ZSTD -> CodecFactory.zstandardCodec(CodecFactory.DEFAULT_ZSTANDARD_LEVEL, true, true);
      case XZ -> CodecFactory.xzCodec(XZ_LEVEL);
    };
  }

  private static int beginFrame(ByteSink out) {
    int start = out.length();
    out.writeInt(0);
    return start;
  }

  private static void endFrame(int start, ByteSink out) {
    INTS.set(out.bytes(), start, out.length() - start - Integer.BYTES);
  }
}
