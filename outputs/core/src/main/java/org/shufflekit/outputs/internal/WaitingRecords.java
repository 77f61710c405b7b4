package org.shufflekit.outputs.internal;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.ValueCodec;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.ByteSource;

/** Serializes the records of another output format than ours while their bin has no open file. */
final class WaitingRecords {
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final int NULL = 0;

  private final Configuration conf;
  private final boolean asText;
  // Jobs often declare no output classes, or wrong ones, so each object is tagged with its own.
  private final List<Slot<?>> keySlots = new ArrayList<>();
  private final List<Slot<?>> valueSlots = new ArrayList<>();
  private final ByteSource source = new ByteSource();
  private final Text text = new Text();

  WaitingRecords(Configuration conf, Class<?> format) {
    this.conf = conf;
    this.asText = format == TextOutputFormat.class;
  }

  void encode(@Nullable Object key, @Nullable Object value, ByteSink out) throws IOException {
    int start = out.length();
    try {
      encode(key, keySlots, out);
      encode(value, valueSlots, out);
    } catch (IOException | RuntimeException e) {
      out.setLength(start);
      throw e;
    }
  }

  void replay(byte[] bytes, int length, BinFiles.File file)
      throws IOException, InterruptedException {
    source.wrap(bytes, 0, length);
    while (source.remaining() > 0) {
      file.write(decode(bytes, keySlots), decode(bytes, valueSlots));
    }
  }

  private void encode(@Nullable Object object, List<Slot<?>> slots, ByteSink out)
      throws IOException {
    if (object == null) {
      out.writeVarInt(NULL);
      return;
    }
    Object stored = object;
    if (asText && !(object instanceof Text) && !(object instanceof NullWritable)) {
      // TextOutputFormat takes any object, serializable or not.
      text.set(object.toString());
      stored = text;
    }
    int index = 0;
    while (index < slots.size() && slots.get(index).type != stored.getClass()) {
      index++;
    }
    if (index == slots.size()) {
      slots.add(new Slot<>(stored.getClass(), withAvroOutputSchemas()));
    }
    out.writeVarInt(index + 1);
    int lengthAt = out.length();
    out.writeInt(0);
    slots.get(index).encode(stored, out);
    INTS.set(out.bytes(), lengthAt, out.length() - lengthAt - Integer.BYTES);
  }

  private @Nullable Object decode(byte[] bytes, List<Slot<?>> slots) throws IOException {
    int tag = source.readVarInt();
    if (tag == NULL) {
      return null;
    }
    int start = source.position() + Integer.BYTES;
    int length = (int) INTS.get(bytes, source.position());
    source.wrap(bytes, start + length, source.remaining() - Integer.BYTES - length);
    return slots.get(tag - 1).decode(bytes, start, length);
  }

  /** AvroJob prepares Hadoop to serialize a job's map output only; here it must be the output. */
  private Configuration withAvroOutputSchemas() {
    Configuration copy = new Configuration(conf);
    for (String part : List.of("key", "value")) {
      String schema = conf.getRaw("avro.schema.output." + part);
      if (schema != null) {
        copy.set("avro.serialization." + part + ".writer.schema", schema);
        copy.set("avro.serialization." + part + ".reader.schema", schema);
        copy.set(
            "io.serializations",
            copy.get("io.serializations") + ",org.apache.avro.hadoop.io.AvroSerialization");
      }
    }
    return copy;
  }

  private static final class Slot<T> {
    final Class<T> type;
    private final ValueCodec<T> codec;
    private @Nullable T reused;

    Slot(Class<T> type, Configuration conf) {
      this.type = type;
      this.codec = ValueCodec.of(type, conf);
    }

    void encode(Object object, ByteSink out) throws IOException {
      codec.encode(type.cast(object), out);
    }

    T decode(byte[] bytes, int offset, int length) throws IOException {
      reused = codec.decode(bytes, offset, length, reused);
      return reused;
    }
  }
}
