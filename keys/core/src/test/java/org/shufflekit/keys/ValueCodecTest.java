package org.shufflekit.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.EOFException;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.serializer.JavaSerialization;
import org.junit.jupiter.api.Test;
import org.shufflekit.keys.internal.ByteSink;

class ValueCodecTest {
  private final Configuration conf = new Configuration();

  record Order(String item, double weight, BigDecimal price) {}

  record Count(long value) {}

  @Test
  void valuesOfEachKindComeBack() throws IOException {
    List<Object> values =
        List.of(
            new Text("é"),
            new Text(),
            new BytesWritable(new byte[] {0, -1}),
            NullWritable.get(),
            new LongWritable(Long.MIN_VALUE),
            new IntWritable(-1),
            new DoubleWritable(-0.5),
            new FloatWritable(2),
            new DecimalWritable(new BigDecimal("1e40")),
            new CompositeKey().add("a").add(1),
            new Order("pen", -0.0, new BigDecimal("1.50")),
            new Count(3));
    for (Object value : values) {
      assertComesBack(value.getClass(), value);
    }
  }

  private <V> void assertComesBack(Class<V> type, Object value) throws IOException {
    ValueCodec<V> codec = ValueCodec.of(type, conf);
    ByteSink out = new ByteSink();
    out.write(9);
    codec.encode(type.cast(value), out);
    V first = codec.decode(out.bytes(), 1, out.length() - 1, null);
    assertThat(first).isEqualTo(value);
    assertThat(codec.decode(out.bytes(), 1, out.length() - 1, first)).isEqualTo(value);
  }

  @Test
  @SuppressWarnings("unchecked")
  void aValueOfAnotherClassIsRefused() {
    ValueCodec<Object> codec = (ValueCodec<Object>) (ValueCodec<?>) ValueCodec.of(Text.class, conf);
    assertThatThrownBy(() -> codec.encode("text", new ByteSink()))
        .hasMessage("Cannot write a java.lang.String as a value of org.apache.hadoop.io.Text");
  }

  @Test
  void aTruncatedValueIsAnIoError() {
    assertThatThrownBy(
            () -> ValueCodec.of(DoubleWritable.class, conf).decode(new byte[9], 0, 7, null))
        .isInstanceOf(EOFException.class);
  }

  @Test
  void javaSerializationIsRefusedEvenWhereItIsConfigured() {
    conf.set("io.serializations", JavaSerialization.class.getName());
    assertThatThrownBy(() -> ValueCodec.of(String.class, conf))
        .hasMessageStartingWith("Cannot shuffle values of java.lang.String");
  }
}
