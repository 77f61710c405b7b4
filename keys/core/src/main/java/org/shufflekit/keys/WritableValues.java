package org.shufflekit.keys;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.ByteSource;

/** Codecs for Writables. The usual ones get shorter forms, since the caller keeps the length. */
final class WritableValues {
  private WritableValues() {}

  static ValueCodec<?> of(Class<? extends Writable> type, Configuration conf) {
    if (type == Text.class) {
      return new Texts();
    } else if (type == BytesWritable.class) {
      return new ByteStrings();
    } else if (type == NullWritable.class) {
      return new Nulls();
    } else if (type == LongWritable.class) {
      return new Longs();
    } else if (type == IntWritable.class) {
      return new Ints();
    }
    return new Others<>(type, conf);
  }

  private static final class Texts extends ValueCodec<Text> {
    Texts() {
      super(Text.class);
    }

    @Override
    void write(Text value, ByteSink out) {
      out.write(value.getBytes(), 0, value.getLength());
    }

    @Override
    Text read(byte[] bytes, int offset, int length, @Nullable Text reuse) {
      Text value = reuse == null ? new Text() : reuse;
      value.set(bytes, offset, length);
      return value;
    }
  }

  private static final class ByteStrings extends ValueCodec<BytesWritable> {
    ByteStrings() {
      super(BytesWritable.class);
    }

    @Override
    void write(BytesWritable value, ByteSink out) {
      out.write(value.getBytes(), 0, value.getLength());
    }

    @Override
    BytesWritable read(byte[] bytes, int offset, int length, @Nullable BytesWritable reuse) {
      BytesWritable value = reuse == null ? new BytesWritable() : reuse;
      value.set(bytes, offset, length);
      return value;
    }
  }

  private static final class Nulls extends ValueCodec<NullWritable> {
    Nulls() {
      super(NullWritable.class);
    }

    @Override
    void write(NullWritable value, ByteSink out) {}

    @Override
    NullWritable read(byte[] bytes, int offset, int length, @Nullable NullWritable reuse) {
      return NullWritable.get();
    }
  }

  private static final class Longs extends ValueCodec<LongWritable> {
    private final ByteSource in = new ByteSource();

    Longs() {
      super(LongWritable.class);
    }

    @Override
    void write(LongWritable value, ByteSink out) {
      out.writeVarLong(value.get());
    }

    @Override
    LongWritable read(byte[] bytes, int offset, int length, @Nullable LongWritable reuse) {
      LongWritable value = reuse == null ? new LongWritable() : reuse;
      value.set(in.wrap(bytes, offset, length).readVarLong());
      return value;
    }
  }

  private static final class Ints extends ValueCodec<IntWritable> {
    private final ByteSource in = new ByteSource();

    Ints() {
      super(IntWritable.class);
    }

    @Override
    void write(IntWritable value, ByteSink out) {
      out.writeVarLong(value.get());
    }

    @Override
    IntWritable read(byte[] bytes, int offset, int length, @Nullable IntWritable reuse) {
      IntWritable value = reuse == null ? new IntWritable() : reuse;
      value.set((int) in.wrap(bytes, offset, length).readVarLong());
      return value;
    }
  }

  /** Doubles and decimals come here too: their own form is already short and allocates nothing. */
  private static final class Others<W extends Writable> extends ValueCodec<W> {
    private final ByteSource in = new ByteSource();
    private final Class<W> writableClass;
    private final Configuration conf;

    Others(Class<W> type, Configuration conf) {
      super(type);
      writableClass = type;
      this.conf = conf;
    }

    @Override
    void write(W value, ByteSink out) throws IOException {
      value.write(out);
    }

    @Override
    W read(byte[] bytes, int offset, int length, @Nullable W reuse) throws IOException {
      W value = reuse == null ? ReflectionUtils.newInstance(writableClass, conf) : reuse;
      value.readFields(in.wrap(bytes, offset, length));
      return value;
    }
  }
}
